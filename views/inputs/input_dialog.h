#pragma once

#include "views/run/run_control.h"
#include "views/session.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QTabBar;

namespace opscope {

/// Asks what an input is to be fed, or with what another value is to be overridden. It stays open until that has
/// succeeded, and deletes itself when it is closed.
class InputDialog : public QDialog {
    Q_OBJECT

public:
    /// `value` must be an input, or a value of the present step. With a `path`, it begins with that file.
    InputDialog(Session& session, ValueId value, QWidget* parent, const QString& path = {});

    void accept() override;

    /// Asks for a file of any kind that holds a tensor; empty if none is chosen.
    static QString chooseFile(QWidget* parent, const Model& model);

private:
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& choices);
    void addFileRows();
    void addSoundRows();
    void addFeedbackRow();
    void begin(const InputRequest& request);
    void takeSource();
    void showRows();
    InputRequest request() const;

    Session& m_session;
    ValueId m_value;
    /// As far as it is known.
    Fact m_fact;
    QFormLayout* m_form;
    QTabBar* m_source;
    QLabel* m_hint;
    QLineEdit* m_constant;
    QPlainTextEdit* m_literal;
    QWidget* m_fileRow = nullptr;
    QLineEdit* m_path;
    QComboBox* m_resize = nullptr;
    QComboBox* m_layout = nullptr;
    QComboBox* m_scale = nullptr;
    QSpinBox* m_rate = nullptr;
    QDoubleSpinBox* m_start = nullptr;
    QSpinBox* m_window = nullptr;
    /// Null unless an output can feed the value.
    QComboBox* m_feedback = nullptr;
    QLineEdit* m_shape;
    QComboBox* m_type = nullptr;
    QLabel* m_problem;
};

} // namespace opscope
