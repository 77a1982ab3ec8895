#include "views/inputs/inputs_model.h"

#include "core/interpreter/samples.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QRegularExpression>

#include <algorithm>

namespace opscope {

InputsModel::InputsModel(Session& session, QObject* parent) : QAbstractTableModel(parent), m_session(session)
{
    connect(&session.run(), &RunControl::inputsChanged, this, &InputsModel::refresh);
}

void InputsModel::refresh()
{
    const SessionState& state = m_session.state();
    const Model& model = *state.original;
    std::vector<Port> ports = model.mainGraph().inputs;
    for (const auto& [id, setting] : m_session.run().state().inputs) {
        if (!model.isInput(id))
            ports.push_back({model.value(id).name, id});
    }

    beginResetModel();
    m_rows.clear();
    for (const Port& port : ports) {
        const Value& value = model.value(port.value);
        const auto given = m_session.run().state().inputs.find(port.value);
        Row row{value.id,
                lineText(port.name),
                value.declared,
                static_cast<bool>(value.initializer),
                given == m_session.run().state().inputs.end() ? InputSetting() : given->second,
                std::nullopt};
        if (row.setting.data.isTensor())
            row.shape = row.setting.data.tensor().shape();
        else if (row.setting.shape)
            row.shape = row.setting.shape;
        else if (!row.setting.data)
            row.shape = row.hasDefault ? value.initializer.shape() : sampleShape(model, value.id);
        m_rows.push_back(std::move(row));
    }
    endResetModel();
}

ValueId InputsModel::inputAt(const QModelIndex& index) const
{
    return index.isValid() ? m_rows[index.row()].id : ValueId::None;
}

bool InputsModel::guessesRank() const
{
    return std::ranges::any_of(m_rows, isShapeGuessed);
}

bool InputsModel::isShapeGuessed(const Row& row)
{
    return row.declared.kind == DataKind::Tensor && !row.declared.shape && !row.hasDefault && !row.setting.shape &&
           !row.setting.data;
}

int InputsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int InputsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant InputsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Input"), tr("Shape"), tr("Value")}.value(section);
}

Qt::ItemFlags InputsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.column() > NameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QString InputsModel::textAt(const Row& row, int column) const
{
    if (column == NameColumn)
        return row.name;
    if (column == ShapeColumn && isShapeGuessed(row))
        return tr("not stated");
    if (column == ShapeColumn)
        return row.shape ? lineText(toString(toDims(*row.shape))) : lineText(typeText(row.declared));
    if (row.setting.data)
        return row.setting.source;
    return row.hasDefault && !row.setting.shape ? tr("default") : tr("%1 sample").arg(lineText(typeText(row.declared)));
}

QVariant InputsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    const bool isGiven = row.setting.data || (index.column() == ShapeColumn && row.setting.shape);
    switch (role) {
    case Qt::DisplayRole: return textAt(row, index.column());
    case Qt::EditRole:
        return index.column() == ValueColumn ? row.setting.source : textAt(row, index.column()).replace(u'×', 'x');
    case Qt::ForegroundRole: return index.column() == NameColumn || isGiven ? QVariant() : Theme::current().faintText;
    case Qt::ToolTipRole:
        return toolTipText(row.declared.shape || row.declared.kind != DataKind::Tensor
                               ? tr("%1\nThe model takes %2.").arg(row.name, lineText(toString(row.declared)))
                               : tr("%1\nThe model takes %2, and does not say of which shape.")
                                     .arg(row.name, lineText(typeText(row.declared))));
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
        [this, row = m_rows[index.row()], isShape = index.column() == ShapeColumn, text] {
            if (text.isEmpty())
                m_session.run().setInput(row.id, {});
            else if (isShape)
                setShape(row, text);
            else
                m_session.run().parseInput(row.id, text);
        },
        Qt::QueuedConnection);
    return true;
}

void InputsModel::setShape(const Row& row, const QString& text)
{
    static const QRegularExpression separators(R"([\s,x×*()\[\]]+)");
    Shape shape;
    for (const QString& part :
         text == lineText(toString(Dims())) ? QStringList() : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        shape.push_back(part.toLongLong(&isNumber));
        if (!isNumber || shape.back() < 0) {
            emit m_session.failed(tr("“%1” is not a shape. Write the sizes as in 1x3x224x224.").arg(text));
            return;
        }
    }
    if (contradicts(row.declared, Fact::tensorOf(DType::Unknown, toDims(shape))))
        emit m_session.failed(
            tr("The input “%1” is %2, and cannot be %3.").arg(row.name, lineText(toString(row.declared)), text));
    else
        m_session.run().setInput(row.id, {.shape = shape});
}

} // namespace opscope
