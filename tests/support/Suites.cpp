#include "support/Suites.h"

#include "support/Failure.h"

#include <QSettings>

#include <map>

namespace brushback {
namespace {

constexpr int skippedStatus = 77;
bool wasSkipped = false;

auto& suites()
{
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(name, std::move(make)).second;
}

PrivateHome::PrivateHome()
{
    qputenv("XDG_CONFIG_HOME", m_folder.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", m_folder.filePath("data").toUtf8());
    qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
}

int runSuite(int argc, char** argv)
{
    if (argc < 2 || !suites().contains(argv[1])) {
        for (const auto& [name, make] : suites()) {
            qInfo("%s %s [QT TEST OPTIONS]", argv[0], name.c_str());
        }
        return 2;
    }
    if (const auto settings = QSettings{}.fileName(); !settings.startsWith(QDir::tempPath())) {
        qFatal("the tests would change the settings in %s", qPrintable(settings));
    }
    const int failures = QTest::qExec(suites().at(argv[1])().get(), argc - 1, argv + 1);
    return failures > 0 ? 1 : wasSkipped ? skippedStatus : 0;
}

void noteSuiteSkipped()
{
    wasSkipped = true;
}

QString failureOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Failure& failure) {
        return QString::fromUtf8(failure.what());
    }
    return "no failure";
}

} // namespace brushback
