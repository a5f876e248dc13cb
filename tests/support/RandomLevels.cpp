#include "support/RandomLevels.h"

#include <QByteArray>

namespace brushback {

std::vector<std::string> levelKinds()
{
    std::vector<std::string> kinds{"quark"};
    for (const auto& dialect : dialects()) {
        kinds.emplace_back(dialect.name);
    }
    return kinds;
}

std::string randomLevel(std::string_view kind, std::mt19937& random)
{
    const auto document = newDocument(dialectNamed(kind == "quark" ? "standard" : kind));
    const auto& rules = rulesOf(document->scene());
    const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
    run(*document, fmt::format("texture {}base/wall", rules.texturePrefix));
    for (int count = 0; count < 8; ++count) {
        const std::array corner{between(-900, 900), between(-900, 900), between(-200, 200)};
        run(*document,
            fmt::format("{} {} {} {} {} {} {}", std::array{"box", "shape wedge", "shape cylinder"}[count % 3],
                        corner[0], corner[1], corner[2], corner[0] + 64, corner[1] + 64, corner[2] + 64));
        run(*document, fmt::format("face shift {} 7", between(-40, 40)));
        run(*document, fmt::format("face set width {}", between(1, 4) / 2.0));
        run(*document, fmt::format("face turn {}", between(0, 3) * 30));
        if (rules.hasSurfaceFlags && count % 2 == 0) {
            run(*document, "face flag contents 134217728");
        }
        if (count % 4 == 3) {
            run(*document, fmt::format("tie func_static\nset origin \"{} 3.5 -20\"", corner[0]));
        }
    }
    auto text = QByteArray::fromStdString(textOf(*document));
    const QByteArray world = "\"worldspawn\"\n";
    if (rules.patches != PatchSupport::None) {
        auto patch = QByteArray::fromStdString(patchText);
        if (rules.patches == PatchSupport::PatchDef2And3) {
            patch.replace("Def2", "Def3").replace("curve\n( 3 3", "\"textures/base/curve\"\n( 3 3 4 4");
        }
        text.replace(world, world + patch);
    }
    if (rules.escapesQuotes && random() % 4 == 0) {
        text += "{\n\"classname\" \"info_null\"\n\"message\" \"say \\\"hi\\\" now\"\n}\n";
    }
    if (kind == "quark") {
        text.replace(" 1\n( ", " 1 //TX1\n( ").replace(" 1\n}", " 1 //TX2\n}");
    }
    return text.toStdString();
}

} // namespace brushback
