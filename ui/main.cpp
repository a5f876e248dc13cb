#include "app/Application.h"
#include "app/Theme.h"
#include "dialogs/Messages.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    brushback::prepareApplication();
    const QApplication application{argc, argv};
    brushback::applyTheme();

    QCommandLineParser parser;
    parser.setApplicationDescription(QObject::tr("A level editor for Quake .map files."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("MAP", QObject::tr("The level to open; without it, a sample."), "[MAP]");
    parser.process(application);

    if (const auto cause = brushback::missingGraphics(); !cause.isEmpty()) {
        qCritical("%s", qPrintable(cause));
        brushback::showError(nullptr, QObject::tr("The editor cannot start."), cause);
        return 1;
    }
    brushback::MainWindow window;
    window.show();
    if (parser.positionalArguments().isEmpty()) {
        window.files().openSample();
    } else {
        window.files().open(parser.positionalArguments().constFirst());
    }
    return QApplication::exec();
}
