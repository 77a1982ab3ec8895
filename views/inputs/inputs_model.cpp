#include "views/inputs/inputs_model.h"

#include "core/run/overrides.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QFileInfo>
#include <QIcon>

#include <algorithm>

namespace opscope {

using Source = InputRequest::Source;

InputsModel::InputsModel(Session& session, QObject* parent) : GroupedModel(parent), m_session(session)
{
    connect(&session.run(), &RunControl::inputsChanged, this, &InputsModel::refresh);
    connect(&session, &Session::stageChanged, this, [this] {
        if (!m_rows.empty())
            emit dataChanged(index(0, ValueColumn), index(rowCount() - 1, ValueColumn));
    });
}

void InputsModel::refresh()
{
    const InputSet& inputs = m_session.run().state().inputs;
    const Model& model = *inputs.model();
    const InputSettings& settings = inputs.settings();
    beginResetModel();
    m_rows.clear();
    for (const Port& port : model.mainGraph().inputs) {
        const Value& value = model.value(port.value);
        m_rows.push_back({value.id, lineText(port.name), true, value.declared, static_cast<bool>(value.initializer),
                          settings.contains(value.id) ? std::optional(settings.at(value.id)) : std::nullopt,
                          inputs.shapeOf(value.id), inputs.isShapeGuessed(value.id)});
    }
    m_families =
        familiesOf(model.mainGraph().inputs, [&](ValueId id) -> const Fact& { return model.value(id).declared; });
    for (const auto& [id, setting] : settings) {
        if (!isModelInput(model, id)) {
            m_families.push_back({setting.name, {m_rows.size()}});
            m_rows.push_back({.id = id,
                              .name = lineText(setting.name),
                              .isInput = false,
                              .setting = setting,
                              .shape = inputs.shapeOf(id)});
        }
    }
    endResetModel();
}

int InputsModel::rowsIn(int group) const
{
    const auto count = static_cast<int>(m_families[group].members.size());
    return count > 1 ? count : 0;
}

std::vector<InputsModel::Row> InputsModel::rowsAt(Position position) const
{
    const std::vector<size_t>& members = m_families[position.group].members;
    std::vector<Row> rows;
    for (const size_t member :
         position.row == groupLine ? std::span(members) : std::span(members).subspan(position.row, 1))
        rows.push_back(m_rows[member]);
    return rows;
}

std::vector<ValueId> InputsModel::inputsAt(const QModelIndex& index) const
{
    std::vector<ValueId> inputs;
    if (index.isValid())
        std::ranges::transform(rowsAt(positionOf(index)), std::back_inserter(inputs), &Row::id);
    return inputs;
}

bool InputsModel::guessesRank() const
{
    return std::ranges::any_of(m_rows, &Row::hasGuessedShape);
}

Qt::ItemFlags InputsModel::flags(const QModelIndex& index) const
{
    return GroupedModel::flags(index) | (index.column() > NameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool InputsModel::isFed(const Row& row) const
{
    return m_session.run().state().inputs.isFedAt(m_session.state().stage->model, row.id);
}

QString InputsModel::sourceText(const Row& row) const
{
    if (!isFed(row))
        return row.isInput && m_session.state().stage->model.find(row.id) ? tr("bound by an edit")
                                                                          : tr("not at this step");
    const InputRequest request = row.setting ? row.setting->request : InputRequest();
    const QString text = QString::fromStdString(request.text);
    switch (request.source) {
    case Source::Constant: return tr("all %1").arg(text);
    case Source::Literal: return request.tokens.empty() ? text.simplified() : lineText(join(request.tokens, " "));
    case Source::File:
        return request.sound.start > 0 ? tr("%1 at %2 s").arg(QFileInfo(text).fileName()).arg(request.sound.start)
                                       : QFileInfo(text).fileName();
    case Source::Held: return tr("last turn's %1").arg(lineText(request.text));
    case Source::Sample: break;
    }
    if (m_session.run().state().inputs.isFilledIn(row.id))
        return tr("filled in");
    if (row.hasDefault && !row.setting)
        return tr("default");
    if (const uint64_t seed = m_session.run().state().inputs.seed(); row.isInput && seed != 0)
        return tr("sample of seed %1").arg(seed);
    return tr("%1 sample").arg(lineText(typeText(row.isInput ? row.declared : Fact::of(row.setting->data))));
}

QString InputsModel::textAt(const Row& row, int column) const
{
    if (column != ShapeColumn)
        return column == NameColumn ? row.name : sourceText(row);
    if (row.hasGuessedShape)
        return tr("not stated");
    return lineText(row.shape ? toString(toDims(*row.shape)) : typeText(row.declared));
}

QString InputsModel::toolTipOf(const Row& row) const
{
    if (!row.isInput) {
        return isFed(row) ? tr("%1\nOverridden. Delete removes the override.").arg(row.name)
                          : tr("%1\nOverridden, but this step of the conversion does not have it.").arg(row.name);
    }
    return row.declared.shape || row.declared.kind != DataKind::Tensor
               ? tr("%1\nThe model takes %2.").arg(row.name, lineText(toString(row.declared)))
               : tr("%1\nThe model takes %2, and does not say of which shape.")
                     .arg(row.name, lineText(typeText(row.declared)));
}

QVariant InputsModel::dataAt(Position position, int column, int role) const
{
    std::vector<Row> rows = rowsAt(position);
    if (rows.size() == 1)
        return dataOf(rows.front(), column, role);
    for (Row& row : rows)
        row.name = lineText(m_families[position.group].name);
    QVariant first = dataOf(rows.front(), column, role);
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole || role == Qt::ToolTipRole;
    if (!isText || std::ranges::all_of(rows, [&](const Row& row) { return dataOf(row, column, role) == first; }))
        return role == Qt::DisplayRole && column == ValueColumn
                   ? QString::number(rows.size()) + " × " + first.toString()
                   : first;
    const bool areHeld = std::ranges::all_of(
        rows, [](const Row& row) { return row.setting && row.setting->request.source == Source::Held; });
    return role != Qt::DisplayRole            ? QString()
           : areHeld && column == ValueColumn ? tr("last turn's outputs")
                                              : tr("various");
}

QVariant InputsModel::dataOf(const Row& row, int column, int role) const
{
    const Theme& theme = Theme::current();
    const bool isGiven = isFed(row) && row.setting && (row.setting->data || row.setting->fill || column == ShapeColumn);
    switch (role) {
    case Qt::DisplayRole: return textAt(row, column);
    case Qt::EditRole:
        if (column == ValueColumn)
            return row.setting && row.setting->request.source == Source::Literal
                       ? QString::fromStdString(row.setting->request.text)
                       : QString();
        return row.shape && !row.shape->empty() ? textAt(row, column).replace(u'×', 'x') : QString();
    case Qt::DecorationRole:
        if (column != NameColumn)
            return {};
        return row.isInput ? themedIcon("input", theme.faintText) : themedIcon("edit", theme.side);
    case Qt::BackgroundRole: return row.isInput ? QVariant() : blend(theme.panel, theme.side, 0.12);
    case Qt::ForegroundRole: return column == NameColumn || isGiven ? QVariant() : theme.faintText;
    case Qt::ToolTipRole:
        return toolTipText(column == ValueColumn && row.setting && !row.setting->request.text.empty()
                               ? QString::fromStdString(row.setting->request.text)
                               : toolTipOf(row));
    default: return {};
    }
}

bool InputsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString text = value.toString().trimmed();
    if (!index.isValid() || role != Qt::EditRole || text == data(index, role).toString())
        return false;
    // The session's answer resets this model, which must wait until the view has closed its editor.
    QMetaObject::invokeMethod(
        this,
        [this, rows = rowsAt(positionOf(index)), isShape = index.column() == ShapeColumn, text] {
            edit(rows, isShape, text);
        },
        Qt::QueuedConnection);
    return true;
}

void InputsModel::edit(const std::vector<Row>& rows, bool isShape, const QString& text)
{
    std::vector<ValueId> inputs;
    std::ranges::transform(rows, std::back_inserter(inputs), &Row::id);
    if (text.isEmpty())
        return m_session.run().resetInputs(inputs);
    std::optional<Shape> shape;
    try {
        shape = isShape ? std::optional(parseShape(text.toStdString())) : std::nullopt;
    } catch (const Error& error) {
        emit m_session.failed(QString::fromUtf8(error.what()));
        return;
    }
    for (const Row& row : rows) {
        InputRequest request = row.setting ? row.setting->request : InputRequest();
        request.shape = shape;
        if (!isShape) {
            request.source = Source::Literal;
            request.text = text.toStdString();
        } else if (request.source != Source::Constant && !isImagePath(request.text) && !isSoundPath(request.text)) {
            request.source = Source::Sample;
        }
        request.sound.window = 0;
        request.held = {};
        request.tokens.clear();
        m_session.run().setInput(row.id, request);
    }
}

} // namespace opscope
