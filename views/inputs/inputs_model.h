#pragma once

#include "views/run/run_control.h"
#include "views/session.h"

#include <QAbstractTableModel>

namespace opscope {

/// The model's inputs and then the overridden values, with the shape and source of what they get. Editing a shape
/// resizes a sample or a constant; editing a value gives a literal.
class InputsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ShapeColumn, ValueColumn, ColumnCount };

    InputsModel(Session& session, QObject* parent);

    ValueId inputAt(const QModelIndex& index) const;
    /// Whether some input would get a sample although the file does not even state its rank.
    bool guessesRank() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        ValueId id;
        QString name;
        bool isInput;
        Fact declared{};
        bool hasDefault = false;
        std::optional<InputSetting> setting{};
        /// Of what will be fed; absent for anything but a tensor.
        std::optional<Shape> shape{};
        bool hasGuessedShape = false;
    };

    bool isFed(const Row& row) const;
    QString sourceText(const Row& row) const;
    QString textAt(const Row& row, int column) const;
    QString toolTipOf(const Row& row) const;
    void refresh();
    void edit(const Row& row, bool isShape, const QString& text);

    Session& m_session;
    std::vector<Row> m_rows;
};

} // namespace opscope
