#pragma once

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

namespace brushback {

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Keeps the tests away from the user's settings and journals. It must come before anything reads a setting, since Qt
/// remembers where they are.
class PrivateHome {
public:
    PrivateHome();

private:
    QTemporaryDir m_folder;
};

/// Runs the suite that the first argument names.
int runSuite(int argc, char** argv);

/// Makes the whole suite count as skipped.
void noteSuiteSkipped();

/// The message of the failure that `action` throws, or "no failure".
QString failureOf(const std::function<void()>& action);

} // namespace brushback

#define BRUSHBACK_SUITE(Suite)                                                                                         \
    static const bool isRegistered##Suite =                                                                            \
        brushback::registerSuite(#Suite, [] { return std::make_unique<brushback::Suite>(); });

/// Compares a std::string with text, and shows both on a failure.
#define COMPARE_TEXT(actual, expected)                                                                                 \
    QCOMPARE(QByteArray::fromStdString(std::string{actual}), QByteArray::fromStdString(std::string{expected}))

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& whole = text;                                                                                   \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
