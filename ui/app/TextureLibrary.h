#pragma once

#include <QImage>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <map>
#include <memory>

namespace brushback {

class TextureCatalog;

/// The images of the level's textures. Nothing here waits for the disk: what is not there yet is asked for, and
/// `arrived` follows.
class TextureLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr int longestSide = 1024;
    static constexpr int thumbnailSide = 128;
    enum class Detail : std::uint8_t { Thumbnail, Full };
    struct Picture {
        /// Null if the texture is missing or damaged.
        QImage image;
        /// In texels, which a large image has more of than it keeps.
        QSize size{64, 64};
    };

    TextureLibrary();
    ~TextureLibrary() override;

    void setCatalog(const std::shared_ptr<const TextureCatalog>& catalog);
    /// Null until it has arrived.
    const Picture* find(std::string_view name, Detail detail);
    const QStringList& names() const { return m_names; }
    bool isBusy() const { return m_pendingCount > 0; }
    /// Grows whenever all pictures have been dropped.
    std::uint64_t generation() const { return m_generation; }

signals:
    void arrived();
    void namesChanged();

private:
    /// Runs `work` on another thread, and then what it returns on this one, unless the catalog has changed.
    void start(const std::function<std::function<void()>(const TextureCatalog&)>& work, int priority);

    std::shared_ptr<const TextureCatalog> m_catalog;
    std::uint64_t m_generation = 0;
    std::map<std::pair<std::string, Detail>, std::optional<Picture>> m_pictures;
    QStringList m_names;
    int m_pendingCount = 0;
    /// Lets many arrivals share a repaint.
    QTimer m_pause;
    QThreadPool m_workers;
};

} // namespace brushback
