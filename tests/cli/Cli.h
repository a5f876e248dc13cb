#pragma once

#include "editing/Files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace brushback {

/// A run of the real brushback-cli.
struct Cli {
    int status = 0;
    QString output;
    QString errors;

    explicit Cli(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess process;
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

inline QString argument(const Path& path)
{
    return QString::fromStdString(path.string());
}

} // namespace brushback
