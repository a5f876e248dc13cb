#include "Measure.h"

#include <QProcess>

#include <map>

namespace brushback {

void measureDarkRadiant(const Path& map)
{
    // It needs minutes for one step on 100,000 brushes.
    if (stampOf(map).size > (16U << 20)) {
        return;
    }
    qputenv("STEPS", "200");
    qputenv("ALL_STEPS", "3");
    QProcess script;
    script.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    script.start("bash", {BRUSHBACK_BENCH_SOURCE "/darkradiant/darkradiant_bench.sh", map.c_str()});
    if (!script.waitForFinished(-1) || script.exitCode() != 0) {
        throw Failure{"DarkRadiant could not be measured: it needs a map in the Standard format"};
    }
    std::map<QString, double> found;
    for (const auto& line : QString{script.readAll()}.split('\n', Qt::SkipEmptyParts)) {
        found[line.section(' ', 0, 0)] = line.section(' ', 1).toDouble();
    }
    const double brushes = found.at("brushes");
    report("DarkRadiant: open", found.at("load_ms"));
    report("DarkRadiant: move one brush", found.at("move_one_median_ms"), found.at("undo_one_median_ms"));
    report("DarkRadiant: select all", found.at("select_all_ms"));
    report("DarkRadiant: move everything", found.at("move_all_median_ms"), found.at("undo_all_median_ms"));
    report("DarkRadiant: save, after moving everything", found.at("save_ms"));
    report("DarkRadiant: memory for the level, B a brush",
           (found.at("loaded_heap_mib") - found.at("empty_heap_mib")) * (1 << 20) / brushes);
    report("DarkRadiant: memory for a step on one brush, B", found.at("move_one_heap_bytes_per_step"));
    report("DarkRadiant: memory for moving everything, B a brush", found.at("move_all_heap_bytes_per_step") / brushes);
}

} // namespace brushback
