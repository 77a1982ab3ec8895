// Ops on the diagonals of stacks of matrices. Diagonal k holds the elements whose column is their row plus k.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

namespace opscope::tf {
namespace {

/// A band of diagonals of a matrix. Stored apart from it, they are rows of one length, the highest diagonal first.
class Band {
public:
    /// `input` is where the versions that have one take the bounds.
    Band(Expander& e, size_t input) : m_e(e)
    {
        // Two bounds may be equal, on which the ranks depend.
        if (e.has(input) && !e.input(input).isConstant() && product(e.input(input).dims()) == 1) {
            m_lowest = m_highest = cast(asScalar(e.input(input)), DType::Int64);
            return;
        }
        const Ints bounds = e.has(input) ? e.input(input).tensor().toInts() : Ints{0};
        if (bounds.empty() || bounds.size() > 2 || bounds.front() > bounds.back())
            throw Invalid(tr("the input “k” must be a diagonal, or a lower and an upper one, but is %1", bounds));
        m_low = bounds.front();
        m_high = bounds.back();
        m_lowest = e.index(m_low);
        m_highest = e.index(m_high);
    }

    bool isSingle() const { return m_low == m_high; }
    /// By how much a matrix has more rows or columns than the band's longest diagonal has elements, at least.
    Term extraRows() const { return binary("Max", -m_highest, 0); }
    Term extraColumns() const { return binary("Max", m_lowest, 0); }

    void fitTo(const Term& rows, const Term& columns)
    {
        m_rows = rows;
        m_columns = columns;
        m_length = binary("Min", rows - extraRows(), columns - extraColumns());
        const auto isBeyond = [](int64_t diagonal, const Term& size) {
            return diagonal > 0 && size.isConstant() && diagonal >= size.tensor().toInt();
        };
        if (isBeyond(-m_low, rows) || isBeyond(m_high, columns))
            throw Invalid(tr("the diagonals from %1 to %2 do not all lie within the matrix", m_low, m_high));
    }

    Term read(const Term& matrices, const Term& padding) const
    {
        const Term k = isSingle() ? m_highest : unsqueeze(m_highest - indicesBelow(m_e.index(m_high - m_low + 1)), {1});
        const Term step = indicesBelow(m_length) - indentOf(k);
        const Term places = (step + binary("Max", -k, 0)) * m_columns + step + binary("Max", k, 0);
        if (isSingle())
            return take(mergeLastTwo(matrices), places, -1);
        const Term isElement = isWithin(step, lengthOf(k));
        return where(isElement, take(mergeLastTwo(matrices), where(isElement, places, m_e.index(0)), -1), padding);
    }

    /// `background` with the band replaced by `diagonals`.
    Term write(const Term& diagonals, const Term& background) const
    {
        requireLeastRank(diagonals, isSingle() ? 1 : 2, "diagonal");
        if (m_length.isConstant())
            mergeDims(knownSize(diagonals, -1), m_length.tensor().toInt());
        if (!isSingle())
            mergeDims(knownSize(diagonals, -2), m_high - m_low + 1);
        const Term row = unsqueeze(indicesBelow(m_rows), {1});
        const Term column = indicesBelow(m_columns);
        const Term k = column - row;
        const Term stored = m_highest - k;
        const Term isInBand = isWithin(stored, m_e.index(m_high - m_low + 1));
        const Term places = where(isInBand, stored * m_length + binary("Min", row, column) + indentOf(k), m_e.index(0));
        return where(isInBand, take(isSingle() ? diagonals : mergeLastTwo(diagonals), places, -1), background);
    }

private:
    static Term mergeLastTwo(const Term& x)
    {
        return reshape(x, concat({sizesBefore(x, -2), sizeOf(x, -2) * sizeOf(x, -1)}, 0));
    }

    Term lengthOf(const Term& k) const
    {
        return binary("Min", m_rows + binary("Min", k, 0), m_columns - binary("Max", k, 0));
    }

    /// How much padding comes before a stored diagonal.
    Term indentOf(const Term& k) const
    {
        const std::string align = m_e.text("align", "LEFT_LEFT");
        const Term isFlushRight = where(binary("Greater", k, 0), m_e.index(align.starts_with("RIGHT") ? 1 : 0),
                                        m_e.index(align.ends_with("RIGHT") ? 1 : 0));
        return isSingle() ? m_e.index(0) : (m_length - lengthOf(k)) * isFlushRight;
    }

    Expander& m_e;
    Term m_lowest;
    Term m_highest;
    // Those as numbers; 0 for a single diagonal that is computed.
    int64_t m_low = 0;
    int64_t m_high = 0;
    Term m_rows;
    Term m_columns;
    Term m_length;
};

Band bandOfInput(Expander& e, size_t boundsInput)
{
    requireLeastRank(e.input(0), 2, "input");
    Band band(e, boundsInput);
    band.fitTo(sizeOf(e.input(0), -2), sizeOf(e.input(0), -1));
    return band;
}

void matrixDiag(Expander& e)
{
    const Term diagonals = e.input(0);
    requireLeastRank(diagonals, 1, "diagonal");
    Band band(e, 1);
    const Term leastRows = sizeOf(diagonals, -1) + band.extraRows();
    const Term leastColumns = sizeOf(diagonals, -1) + band.extraColumns();
    const Term rows = e.has(2) ? asSize(e.input(2)) : e.vector({-1});
    const Term columns = e.has(3) ? asSize(e.input(3)) : e.vector({-1});
    // A size of -1 is the least that fits; two of them make a square.
    const Term isSquare = binary("Less", binary("Max", rows, columns), 0);
    const auto settle = [&](const Term& given, const Term& least) {
        return where(isSquare, binary("Max", leastRows, leastColumns), where(binary("Less", given, 0), least, given));
    };
    band.fitTo(settle(rows, leastRows), settle(columns, leastColumns));
    e.setOutput(0, band.write(diagonals, e.has(4) ? asScalar(e.input(4)) : zeroLike(diagonals)));
}

void bandPart(Expander& e)
{
    Term x = e.input(0);
    requireLeastRank(x, 2, "input");
    for (const bool isLower : {true, false}) {
        const Term count = cast(asScalar(e.input(isLower ? 1 : 2)), DType::Int64);
        const Term size = asScalar(sizeOf(x, isLower ? -2 : -1));
        if (count.isConstant() && count.tensor().toInt() < 0)
            continue;
        if (count.isConstant() && size.isConstant() && count.tensor().toInt() > size.tensor().toInt())
            throw Invalid(
                tr("a matrix has no %1 diagonals on a side of size %2", count.tensor().toInt(), size.tensor().toInt()));
        const Term kept = count.isConstant() ? count : where(binary("Less", count, 0), size, count);
        x = e.op("Trilu", {x, isLower ? -kept : kept}, {{"upper", isLower}});
    }
    e.setOutput(0, x);
}

void diag(Expander& e)
{
    const Term x = e.input(0);
    requireLeastRank(x, 1, "diagonal");
    e.setOutput(0, reshape(tfOp("MatrixDiag", {flatten(x)}), concat({shapeOf(x), shapeOf(x)}, 0)));
}

void diagPart(Expander& e)
{
    const Term x = e.input(0);
    const int64_t half = x.rank() / 2;
    if (half == 0 || x.rank() % 2 != 0)
        throw Invalid(tr("the input must have a positive, even rank, but is %1", x.fact()));
    for (int64_t axis = 0; axis < half; ++axis)
        mergeDims(x.dim(axis), x.dim(half + axis));
    const Term shape = sizesBefore(x, half);
    const Term count = volumeOf(shape);
    e.setOutput(0, reshape(take(flatten(x), indicesBelow(count) * (count + 1)), shape));
}

} // namespace

void defineDiagonals(OpTable& table)
{
    table.category(Category::Shape);
    for (const std::string version : {"", "V2", "V3"}) {
        table.op("MatrixDiag" + version).summary(tr("Matrices with the given diagonals.")).expansion(matrixDiag);
        table.op("MatrixDiagPart" + version).summary(tr("Diagonals of matrices.")).expansion([](Expander& e) {
            e.setOutput(0, bandOfInput(e, 1).read(e.input(0), e.has(2) ? asScalar(e.input(2)) : Term()));
        });
        table.op("MatrixSetDiag" + version).summary(tr("Replaces diagonals of matrices.")).expansion([](Expander& e) {
            e.setOutput(0, bandOfInput(e, 2).write(e.input(1), e.input(0)));
        });
    }
    table.op("MatrixBandPart")
        .summary(tr("Sets all but a band of diagonals to zero; a negative count keeps a whole triangle."))
        .expansion(bandPart);
    table.op("Diag").summary(tr("A tensor of twice the rank, with the input on its diagonal.")).expansion(diag);
    table.op("DiagPart").summary(tr("The diagonal of a tensor of even rank: the reverse of Diag.")).expansion(diagPart);
}

} // namespace opscope::tf
