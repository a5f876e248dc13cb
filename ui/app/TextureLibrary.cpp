#include "app/TextureLibrary.h"

#include "app/Strings.h"
#include "game/TextureCatalog.h"

#include <algorithm>

namespace brushback {
namespace {

TextureLibrary::Picture loadPicture(const TextureCatalog& catalog, const std::string& name, int longestSide)
{
    try {
        const auto pixels = catalog.load(name);
        const QSize size{static_cast<int>(pixels.width), static_cast<int>(pixels.height)};
        auto image = QImage{pixels.rgba.data(), size.width(), size.height(), QImage::Format_RGBA8888}.convertToFormat(
            QImage::Format_ARGB32_Premultiplied);
        if (std::max(size.width(), size.height()) > longestSide) {
            image = image.scaled(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        return {image, size};
    } catch (const std::exception&) {
        return {}; // the Problems panel names the cause
    }
}

} // namespace

TextureLibrary::TextureLibrary()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(40);
    connect(&m_pause, &QTimer::timeout, this, &TextureLibrary::arrived);
}

TextureLibrary::~TextureLibrary()
{
    m_workers.clear();
}

void TextureLibrary::setCatalog(const std::shared_ptr<const TextureCatalog>& catalog)
{
    if (catalog == m_catalog) {
        return;
    }
    m_catalog = catalog;
    ++m_generation;
    m_workers.clear();
    m_pendingCount = 0;
    m_pictures.clear();
    start(
        [this](const TextureCatalog& source) {
            QStringList names;
            unlessOutOfMemory([&] { std::ranges::transform(source.names(), std::back_inserter(names), fromBytes); });
            return [this, names] {
                m_names = names;
                emit namesChanged();
            };
        },
        2);
}

const TextureLibrary::Picture* TextureLibrary::find(std::string_view name, Detail detail)
{
    const auto [entry, isNew] = m_pictures.try_emplace({TextureCatalog::keyOf(name), detail});
    if (isNew) {
        start(
            [this, key = entry->first](const TextureCatalog& source) {
                return [this, key,
                        picture =
                            loadPicture(source, key.first, key.second == Detail::Full ? longestSide : thumbnailSide)] {
                    m_pictures[key] = picture;
                };
            },
            static_cast<int>(detail));
    }
    return entry->second ? &*entry->second : nullptr;
}

void TextureLibrary::start(const std::function<std::function<void()>(const TextureCatalog&)>& work, int priority)
{
    ++m_pendingCount;
    m_workers.start(
        [this, work, catalog = m_catalog, generation = m_generation] {
            QMetaObject::invokeMethod(this, [this, generation, deliver = work(*catalog)] {
                if (generation == m_generation) {
                    --m_pendingCount;
                    deliver();
                    if (!m_pause.isActive()) {
                        m_pause.start();
                    }
                }
            });
        },
        priority);
}

} // namespace brushback
