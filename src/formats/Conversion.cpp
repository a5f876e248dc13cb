#include "formats/Conversion.h"

#include "support/Failure.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

class Converter {
public:
    Converter(const Scene& level, const Scene& source, const ImageSizeOf& imageSizeOf)
        : m_info{level.info()}, m_to{rulesOf(level)}, m_from{rulesOf(source)}, m_imageSizeOf{imageSizeOf}
    {
    }

    void operator()(Brush& brush) const
    {
        for (auto& face : brush.faces) {
            convert(face, m_info.syntax, m_info.hasTieMargin ? q3map2TieMargin : 0, imageSizeFor(face));
            if (face.mark != QuarkMark::None && !m_to.hasQuarkMarks) {
                setPoints(face, PlanePoints{std::get<PlanePoints>(face.definition)});
            }
            face.flags = converted(face.flags);
            rename(face.texture);
        }
    }

    void operator()(Patch& patch) const
    {
        if (m_to.patches == PatchSupport::None) {
            throw Failure{"it has patches, which a level in {}'s format cannot hold", m_to.title};
        }
        if (patch.fixesSubdivision() && m_to.patches == PatchSupport::PatchDef2) {
            patch.parameters.erase(patch.parameters.begin(), patch.parameters.begin() + 2);
        }
        if (!m_to.hasSurfaceWords) {
            patch.words.clear();
        }
        rename(patch.texture);
    }

private:
    /// The image is read only if its size matters.
    Vec2 imageSizeFor(const Face& face) const
    {
        const bool matters = countsInRepeats(syntaxOf(face)) != countsInRepeats(m_info.syntax);
        const auto size = matters && m_imageSizeOf ? m_imageSizeOf(face.texture) : std::nullopt;
        return size.value_or(Vec2{assumedImageSize});
    }

    /// Whether the numbers say something here, and said it there too.
    bool carriesOver(const SurfaceFlags& flags) const
    {
        if (!m_to.hasSurfaceFlags) {
            return flags.count == m_to.mostFlags && m_to.family == m_from.family;
        }
        const bool zerosOverrideTexture =
            m_to.absentFlags != AbsentFlags::Zero && m_from.absentFlags != AbsentFlags::Zero;
        return flags.count >= 3 && (zerosOverrideTexture || flags.values != SurfaceFlags{}.values);
    }

    SurfaceFlags converted(const SurfaceFlags& flags) const
    {
        SurfaceFlags result;
        if (carriesOver(flags)) {
            result.count = std::min(flags.count, m_to.mostFlags);
            std::copy_n(flags.values.begin(), result.count, result.values.begin());
        } else if (m_to.absentFlags != AbsentFlags::FromTexture) {
            result.count = std::min(m_info.flagCount, m_to.mostFlags);
        }
        if (m_to.hasSurfaceWords) {
            result.words = flags.words;
        }
        return result;
    }

    /// A name without a folder is one from a WAD, and no prefix would find its image.
    void rename(std::string& texture) const
    {
        requireEscapable(texture, m_to);
        if (m_to.texturePrefix == m_from.texturePrefix) {
            return;
        }
        if (texture.starts_with(m_from.texturePrefix)) {
            texture.erase(0, m_from.texturePrefix.size());
        }
        if (texture.find('/') != std::string::npos && !texture.starts_with(m_to.texturePrefix)) {
            texture.insert(0, m_to.texturePrefix);
        }
    }

    LevelInfo m_info;
    const DialectRules& m_to;
    const DialectRules& m_from;
    const ImageSizeOf& m_imageSizeOf;
};

} // namespace

Shape inDialectOf(const Scene& level, Shape shape, const Scene& source, const ImageSizeOf& imageSizeOf)
{
    std::visit(Converter{level, source, imageSizeOf}, shape);
    return shape;
}

Entity brushEntityInDialectOf(const Scene& level, Entity entity, const Scene& source)
{
    if (source.info().hasLocalBrushes && !level.info().hasLocalBrushes) {
        entity.unset("origin");
        if (entity.find("model") == entity.find("name")) {
            entity.unset("model");
        }
    }
    return entity;
}

bool hasSameDialect(const Scene& first, const Scene& second)
{
    return first.info().syntax == second.info().syntax && rulesOf(first).family == rulesOf(second).family;
}

void requireEscapable(std::string_view text, const DialectRules& rules)
{
    if (!rules.escapesQuotes && text.find('"') != std::string_view::npos) {
        throw Failure{"a level in {}'s format cannot hold a double quote, even after a backslash: {}", rules.title,
                      printable(text)};
    }
}

void requireWritableKeys(const Scene& before, const Scene& after)
{
    // An early journal's family takes a survey, which only a quote is worth.
    if (after.info().family && rulesOf(after).escapesQuotes) {
        return;
    }
    forEachDifference(before, after, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        if (part != Part::Body || id == NodeId::None || now.find('"') == std::string_view::npos ||
            isShape(after.kind(id))) {
            return true;
        }
        const auto known = old.empty() ? Entity{} : before.entity(id);
        for (const auto& pair : after.entity(id).keys) {
            if ((pair.key + pair.value).find('"') != std::string::npos && std::ranges::count(known.keys, pair) == 0) {
                requireEscapable(pair.key + ' ' + pair.value, rulesOf(after));
            }
        }
        return true;
    });
}

} // namespace brushback
