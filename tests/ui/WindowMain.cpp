#include "app/Application.h"
#include "app/Theme.h"
#include "support/Suites.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const brushback::PrivateHome home;
    brushback::prepareApplication();
    const QApplication application{argc, argv};
    brushback::applyTheme();
    return brushback::runSuite(argc, argv);
}
