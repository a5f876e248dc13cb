#pragma once

#include "game/Files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace brushback {

/// A run of the real brushback-cli.
struct Cli {
    int status = 0;
    QString output;
    QString errors;

    explicit Cli(const QStringList& arguments, const QByteArray& input = {}, const std::function<void()>& inChild = {})
    {
        QProcess process;
        process.setChildProcessModifier(inChild);
        process.start(BRUSHBACK_CLI, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        output = process.readAllStandardOutput();
        errors = process.readAllStandardError();
    }

    QJsonObject json(int line = 0) const
    {
        return QJsonDocument::fromJson(output.section('\n', line, line).toUtf8()).object();
    }
};

/// A `brushback-cli run` that stays open, and is killed if it is not finished.
class LiveCli {
public:
    explicit LiveCli(const QStringList& arguments)
    {
        m_process.start(BRUSHBACK_CLI, QStringList{"run", "--keep-going"} + arguments);
    }
    LiveCli(const LiveCli&) = delete;
    LiveCli& operator=(const LiveCli&) = delete;
    ~LiveCli() { kill(); }

    /// Returns, with what they print, when the commands have run.
    QString run(const QByteArray& commands)
    {
        m_process.write(commands + "\necho done\n");
        QString output;
        while (!output.endsWith("done\n") && m_process.waitForReadyRead()) {
            output += m_process.readAllStandardOutput();
        }
        return output.chopped(5);
    }

    QString errors() { return m_process.readAllStandardError(); }
    QProcess& process() { return m_process; }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

inline QString argument(const Path& path)
{
    return QString::fromStdString(path.string());
}

} // namespace brushback
