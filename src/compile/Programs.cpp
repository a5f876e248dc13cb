#include "compile/Programs.h"

#include "support/Failure.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

/// Cuts a program's output into the lines that would stay on a terminal, where a bare CR starts a line again.
class OutputLines {
public:
    OutputLines(LinePrinter print, LinePrinter showProgress)
        : m_print{std::move(print)}, m_showProgress{std::move(showProgress)}
    {
    }

    void add(std::string_view output)
    {
        constexpr std::size_t longestLine = 4096;
        for (const char byte : output) {
            if (byte == '\n') {
                endLine();
            } else if (byte == '\r') {
                m_isAtStart = true;
                if (m_showProgress && !m_line.empty()) {
                    m_showProgress(m_line);
                }
            } else {
                if (std::exchange(m_isAtStart, false)) {
                    m_line.clear();
                } else if (m_line.size() == longestLine) {
                    endLine();
                }
                m_line += byte;
            }
        }
    }

    void finish()
    {
        if (!m_line.empty()) {
            endLine();
        }
    }

private:
    void endLine()
    {
        m_print(m_line);
        m_line.clear();
    }

    LinePrinter m_print;
    LinePrinter m_showProgress;
    std::string m_line;
    bool m_isAtStart = false;
};

} // namespace

std::string findProgram(const std::string& name)
{
    const auto text = QString::fromStdString(name);
    auto folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf(QDir::isRelativePath);
    const bool isUsable = QDir::isAbsolutePath(text) || (!text.contains('/') && !folders.isEmpty());
    const auto found = isUsable ? QStandardPaths::findExecutable(text, folders) : QString{};
    if (found.isEmpty()) {
        throw Failure{"the program {} was not found: give its whole path under Game > Games", name};
    }
    return found.toStdString();
}

void runProgram(std::span<const std::string> words, const Path& folder, const LinePrinter& print,
                const LinePrinter& showProgress, const std::stop_token& stop)
{
    QStringList arguments;
    std::ranges::transform(words.subspan(1), std::back_inserter(arguments), QString::fromStdString);
    OutputLines output{print, showProgress};
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory(QDir{folder}.path());
    process.start(QString::fromStdString(words.front()), arguments);
    for (bool hasEnded = false; !hasEnded;) {
        if (stop.stop_requested()) {
            process.kill();
        }
        process.waitForFinished(30);
        hasEnded = process.state() == QProcess::NotRunning;
        output.add(process.readAll().toStdString());
    }
    output.finish();
    if (stop.stop_requested()) {
        return;
    }
    if (process.error() == QProcess::FailedToStart || process.exitStatus() == QProcess::CrashExit) {
        throw Failure{"{}: {}", words.front(), process.errorString().toStdString()};
    }
    if (process.exitCode() != 0) {
        throw Failure{"{} ended with status {}", words.front(), process.exitCode()};
    }
}

} // namespace brushback
