#include "support/OtherEditors.h"

#include <QByteArrayList>

#include <algorithm>

namespace brushback {

std::string asTrenchBroomSaves(const std::string& map)
{
    QByteArrayList saved;
    QByteArrayList run;
    for (const auto& line : QByteArray::fromStdString(map).split('\n')) {
        if (line.startsWith('"') || line.startsWith("( ")) {
            run.append(line);
            continue;
        }
        if (run.contains(R"("_tb_type" "_tb_group")")) {
            run.removeIf(
                [](const QByteArray& key) { return !key.startsWith("\"_tb_") && !key.startsWith("\"classname"); });
            if (!run.join().contains("_tb_linked_group_id")) {
                run.append(R"("_tb_linked_group_id" "{)" + QByteArray::number(saved.size()) + "}\"");
            }
        } else if (!run.isEmpty() && run.front().startsWith('(') && !run.front().startsWith("( (") && run.size() > 3) {
            std::ranges::reverse(run);
        }
        saved += std::exchange(run, {});
        if (!line.startsWith("//") || line.startsWith("// Game:") || line.startsWith("// Format:")) {
            saved.append(line);
        }
    }
    return saved.join('\n').toStdString();
}

} // namespace brushback
