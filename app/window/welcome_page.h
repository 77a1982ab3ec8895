#pragma once

#include <QWidget>

namespace opscope {

/// What the window shows while no model is open: ways to open one.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void browseWanted();
    void fileChosen(const QString& path);
    void sampleChosen(const QString& file);

private:
    QWidget* makeSamples();
    QWidget* makeRecentFiles();
};

} // namespace opscope
