#include "views/inputs/input_dialog.h"

#include "core/run/names.h"
#include "core/run/overrides.h"
#include "core/session/turns.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

#include <array>

namespace opscope {
namespace {

using Source = InputRequest::Source;

/// The shape that an overridden value has now: the one on show, or that of inference with open sizes as in the inputs.
Shape presentShape(Session& session, ValueId value, const Fact& fact)
{
    const RunState& run = session.run().state();
    for (size_t i = 0; run.evaluation && i < run.evaluation->values.size(); ++i) {
        if (const PortValue& shown = run.evaluation->values[i]; shown.id == value && shown.data.isTensor())
            return shown.data.tensor().shape();
    }
    const Model& original = *run.inputs.model();
    DimensionSizes sizes;
    for (const Port& port : original.mainGraph().inputs)
        sizes.merge(dimensionSizes(original, port.value, run.inputs.shapeOf(port.value).value_or(Shape())));
    Shape shape;
    for (const Dim& dim : fact.shape.value_or(Dims())) {
        const auto size = sizes.find(dim.isUnknown() && shape.empty() ? "batch" : toString(dim));
        shape.push_back(dim.isNumber() ? dim.number() : size != sizes.end() ? size->second : 1);
    }
    return shape;
}

/// For the output of an op that is not known, the best guess is that it is like the op's first input.
Fact likelyFact(const Stage& stage, ValueId value)
{
    Fact fact = refine(stage.facts.of(value), stage.model.value(value).declared);
    if (const Node* producer = stage.model.producer(value); !fact.shape && producer && !producer->inputs.empty())
        fact.shape = stage.facts.of(producer->inputs.front()).shape;
    fact.dtype = likelyType(stage.model, stage.facts, value);
    return fact;
}

} // namespace

InputDialog::InputDialog(Session& session, ValueId value, QWidget* parent, const QString& path)
    : QDialog(parent), m_session(session), m_value(value), m_form(new QFormLayout), m_source(new QTabBar),
      m_hint(makeNote("input-hint")), m_constant(new QLineEdit("0")), m_literal(new QPlainTextEdit),
      m_path(new QLineEdit), m_shape(new QLineEdit), m_problem(makeNote("input-problem"))
{
    const InputSet& inputs = session.run().state().inputs;
    const Model& original = *inputs.model();
    const Stage& stage = *session.state().stage;
    const InputSettings& settings = inputs.settings();
    const bool isInput = isModelInput(original, value);
    m_fact = isInput ? sourceFact(original, original.value(value)) : stage.facts.of(value);
    const Fact likely = isInput ? m_fact : likelyFact(stage, value);
    const QString name = lineText(valueName(isInput ? original : stage.model, value));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isInput ? tr("Set an Input") : tr("Override a Value"));
    QLabel* heading = makeNote("input-name");
    heading->setText(
        isInput ? tr("“%1” takes %2.").arg(name, lineText(toString(m_fact)))
                : tr("Whatever reads “%1” will get this value instead, until you remove the override.").arg(name));
    for (QLabel* note : {heading, m_hint})
        note->setContentsMargins({});
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    tint(m_problem, &Theme::problem);
    m_problem->hide();

    m_source->setObjectName("input-source");
    m_source->setExpanding(false);
    m_source->setAccessibleName(tr("Source"));
    for (const QString& title : {tr("&Sample"), tr("&Constant"), tr("&Typed"), tr("&File")})
        m_source->addTab(title);
    m_constant->setObjectName("input-constant");
    m_literal->setObjectName("input-literal");
    m_literal->setPlaceholderText("[[1, 2], [3, 4]]");
    m_literal->setTabChangesFocus(true);
    m_literal->setAccessibleName(tr("Values"));
    m_shape->setObjectName("input-shape");
    m_shape->setPlaceholderText(tr("scalar"));
    const Shape shape = isInput ? inputs.shapeOf(value).value_or(Shape()) : presentShape(session, value, likely);
    m_shape->setText(shape.empty() ? QString() : lineText(toString(toDims(shape))).replace(u'×', 'x'));
    m_form->addRow(tr("Every element:"), m_constant);
    m_form->addRow(m_literal);
    addFileRows();
    addSoundRows();
    m_form->addRow(tr("Shape:"), m_shape);
    m_type = addChoice("input-type", tr("Type:"), {});
    for (auto dtype = static_cast<int>(DType::Float32); dtype <= static_cast<int>(DType::BFloat16); ++dtype)
        m_type->addItem(lineText(toString(static_cast<DType>(dtype))), dtype);
    m_type->setCurrentIndex(std::max(m_type->findData(static_cast<int>(likely.dtype)), 0));
    if (isInput)
        addFeedbackRow();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("input-accept");
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{heading, m_source, m_hint})
        column->addWidget(widget);
    column->addLayout(m_form);
    column->addStretch();
    column->addWidget(m_problem);
    column->addWidget(buttons);
    resize(480, 380);

    connect(buttons, &QDialogButtonBox::accepted, this, &InputDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_source, &QTabBar::currentChanged, this, &InputDialog::takeSource);
    connect(m_path, &QLineEdit::textChanged, this, &InputDialog::showRows);
    for (const QLineEdit* field : {m_constant, m_shape})
        connect(field, &QLineEdit::textChanged, m_problem, &QWidget::hide);
    connect(m_literal, &QPlainTextEdit::textChanged, m_problem, &QWidget::hide);
    connect(&session, &Session::modelChanged, this, &QDialog::reject);
    InputRequest last = settings.contains(value) ? settings.at(value).request : InputRequest();
    if (last.source == Source::Held)
        last = {};
    if (!path.isEmpty())
        last = {.source = Source::File,
                .text = path.toStdString(),
                .image = last.image,
                .sound = {last.sound.rate, 0, last.sound.window}};
    begin(last);
}

QComboBox* InputDialog::addChoice(const QString& name, const QString& label, const QStringList& choices)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->addItems(choices);
    m_form->addRow(label, choice);
    return choice;
}

void InputDialog::addFileRows()
{
    m_path->setObjectName("input-path");
    m_path->setAccessibleName(tr("File"));
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString path = chooseFile(this, *m_session.state().original); !path.isEmpty())
            m_path->setText(path);
    });
    m_fileRow = new QWidget;
    auto* row = new QHBoxLayout(m_fileRow);
    row->setContentsMargins({});
    row->addWidget(m_path, 1);
    row->addWidget(browse);
    m_form->addRow(tr("File:"), m_fileRow);
    // In the order of ImageOptions.
    m_resize =
        addChoice("input-resize", tr("Resize:"), {tr("Stretch"), tr("Crop to the middle"), tr("Pad with black")});
    m_layout = addChoice("input-layout", tr("Layout:"),
                         {tr("By the shape"), tr("Channels first (NCHW)"), tr("Channels last (NHWC)")});
    m_scale = addChoice("input-scale", tr("Normalise:"),
                        {tr("By the type: 0 to 1 for floats, else 0 to 255"), tr("0 to 1"),
                         tr("-1 to 1 (MobileNet, Inception)"), tr("ImageNet mean and deviation (PyTorch)"),
                         tr("BGR less ImageNet mean (Caffe, Keras ResNet)"), tr("0 to 255")});
}

void InputDialog::addSoundRows()
{
    const auto add = [this](auto* box, const char* name, const QString& label, const QString& unit,
                            const QString& none) {
        box->setObjectName(name);
        box->setMaximum(std::numeric_limits<int>::max());
        box->setSuffix(' ' + unit);
        box->setSpecialValueText(none);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        m_form->addRow(label, box);
        return box;
    };
    m_rate = add(new QSpinBox, "input-rate", tr("Rate:"), tr("Hz"), tr("As in the file"));
    m_start = add(new QDoubleSpinBox, "input-start", tr("Start:"), tr("s"), {});
    m_start->setDecimals(5);
    m_window = add(new QSpinBox, "input-window", tr("Window:"), tr("samples"), tr("As much as fits"));
}

void InputDialog::addFeedbackRow()
{
    const InputSet& inputs = m_session.run().state().inputs;
    const Stage& stage = *m_session.state().stage;
    std::vector<Port> outputs = stage.model.mainGraph().outputs;
    std::erase_if(outputs, [&](const Port& port) {
        return contradicts(
            m_fact, refine(stage.facts.of(port.value).withoutContents(), stage.model.value(port.value).declared));
    });
    if (outputs.empty())
        return;
    m_feedback = addChoice("input-feedback", tr("At the next turn:"), {tr("No output feeds it")});
    m_feedback->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Port& port : outputs)
        m_feedback->addItem(tr("Takes %1").arg(lineText(port.name)), QByteArray::fromStdString(port.name));
    m_feedback->setCurrentIndex(
        std::max(m_feedback->findData(QByteArray::fromStdString(feedbackOf(inputs)[m_value])), 0));
}

QString InputDialog::chooseFile(QWidget* parent, const Model& model)
{
    return QFileDialog::getOpenFileName(
        parent, tr("Load Inputs"), QFileInfo(QString::fromStdString(model.info().path)).path(),
        tr("Tensors, pictures and sounds (*.npy *.npz *.pb *.csv *.tsv *.txt *.png *.webp *.tif *.tiff *.jpg "
           "*.jpeg *.bmp *.gif *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;All files (*)"));
}

void InputDialog::begin(const InputRequest& request)
{
    m_source->setCurrentIndex(static_cast<int>(request.source));
    if (request.source == Source::Literal)
        m_literal->setPlainText(QString::fromStdString(request.text));
    else if (request.source != Source::Sample)
        (request.source == Source::File ? m_path : m_constant)->setText(QString::fromStdString(request.text));
    m_resize->setCurrentIndex(static_cast<int>(request.image.resize));
    m_layout->setCurrentIndex(static_cast<int>(request.image.layout));
    m_scale->setCurrentIndex(static_cast<int>(request.image.scale));
    m_rate->setValue(static_cast<int>(request.sound.rate));
    m_start->setValue(request.sound.start);
    m_window->setValue(static_cast<int>(request.sound.window));
    takeSource();
}

void InputDialog::takeSource()
{
    showRows();
    // The arrow keys stay with the tabs.
    if (m_source->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton &&
        !(QGuiApplication::keyboardModifiers() & Qt::AltModifier))
        return;
    const std::array<QWidget*, 4> fields{m_shape, m_constant, m_literal, m_path};
    fields.at(m_source->currentIndex())->setFocus(Qt::TabFocusReason);
}

void InputDialog::showRows()
{
    const auto source = static_cast<Source>(m_source->currentIndex());
    const bool isImage =
        source == Source::File && m_fact.dtype != DType::String && namesPictures(m_path->text().toStdString());
    m_form->setRowVisible(m_constant, source == Source::Constant);
    m_form->setRowVisible(m_literal, source == Source::Literal);
    m_form->setRowVisible(m_fileRow, source == Source::File);
    for (QComboBox* choice : {m_resize, m_layout, m_scale})
        m_form->setRowVisible(choice, isImage);
    const bool isSound =
        source == Source::File && m_fact.dtype != DType::String && isSoundPath(m_path->text().toStdString());
    for (QWidget* field : std::initializer_list<QWidget*>{m_rate, m_start, m_window})
        m_form->setRowVisible(field, isSound);
    m_form->setRowVisible(m_shape, source <= Source::Constant || isImage);
    m_form->setRowVisible(m_type, m_fact.dtype == DType::Unknown && m_fact.kind <= DataKind::Tensor);
    m_hint->setText(QStringList{tr("Seeded numbers that suit the use: valid token ids, masks of ones."),
                                tr("One number, word or truth value for the whole tensor."),
                                tr("Nested lists of numbers, true and false, or quoted strings."),
                                tr("An .npy, .npz, ONNX .pb or CSV file, a picture or a sound.")}
                        .value(m_source->currentIndex()));
    m_problem->hide();
}

InputRequest InputDialog::request() const
{
    InputRequest request{.source = static_cast<Source>(m_source->currentIndex()),
                         .dtype = static_cast<DType>(m_type->currentData().toInt()),
                         .image = {static_cast<ImageOptions::Resize>(m_resize->currentIndex()),
                                   static_cast<ImageOptions::Layout>(m_layout->currentIndex()),
                                   static_cast<ImageOptions::Scale>(m_scale->currentIndex())}};
    request.text = QStringList{{}, m_constant->text(), m_literal->toPlainText(), m_path->text()}
                       .value(m_source->currentIndex())
                       .trimmed()
                       .toStdString();
    request.sound = {m_rate->value(), m_start->value(), m_window->value()};
    if (m_feedback) {
        const std::string chosen = m_feedback->currentData().toByteArray().toStdString();
        if (chosen != feedbackOf(m_session.run().state().inputs)[m_value])
            request.fedBy = chosen;
    }
    // A picture is no scalar, and so without a shape keeps its own size.
    if (!m_shape->isHidden() && m_fact.kind <= DataKind::Tensor &&
        (request.source != Source::File || !m_shape->text().isEmpty()))
        request.shape = parseShape(m_shape->text().toStdString());
    return request;
}

void InputDialog::accept()
{
    const auto answer = [dialog = QPointer(this)](const QString& problem) {
        if (!dialog)
            return;
        // The field gets the focus back, to be corrected.
        dialog->takeSource();
        dialog->m_problem->setText(sentence(lineText(problem.toStdString())));
        dialog->m_problem->setVisible(!problem.isEmpty());
        if (problem.isEmpty())
            dialog->done(Accepted);
    };
    try {
        m_session.run().setInput(m_value, request(), answer);
    } catch (const Error& error) {
        answer(QString::fromUtf8(error.what()));
    }
}

} // namespace opscope
