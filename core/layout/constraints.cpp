// solveConstraints(), which digraph.h declares: the network simplex method. A tree of constraints that are met exactly
// spans the variables. While moving some subtree away from its parent lowers the cost, the subtree moves until another
// constraint stops it, and hangs from that one.

#include "core/base/job.h"
#include "core/layout/digraph.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

class Simplex {
public:
    Simplex(size_t count, std::vector<Constraint> constraints)
        : m_root(count), m_constraints(std::move(constraints)), m_x(count + 1), m_parent(count + 1, noIndex),
          m_isPushed(count + 1), m_slope(count + 1), m_side(count + 1)
    {
    }

    std::vector<int64_t> run()
    {
        constexpr size_t mostWork = 20'000'000;
        makeTree();
        const size_t pivots = std::min(4 * m_root, mostWork / (m_x.size() + m_constraints.size()));
        for (size_t i = 0; i < pivots && pivot(); ++i)
            checkCancelled();
        m_x.pop_back();
        return std::move(m_x);
    }

private:
    enum class Side : uint8_t { Unknown, Inside, Outside };

    int64_t slackOf(const Constraint& constraint) const
    {
        return m_x[constraint.to] - m_x[constraint.from] - constraint.length;
    }

    void hang(size_t variable, const Constraint& constraint)
    {
        m_isPushed[variable] = constraint.to == variable;
        m_parent[variable] = m_isPushed[variable] ? constraint.from : constraint.to;
    }

    /// Each variable starts as low as it can be, and hangs from what holds it there: at first, a root at 0.
    void makeTree()
    {
        std::ranges::stable_sort(m_constraints, {}, &Constraint::from);
        std::vector<size_t> first(m_root + 1);
        std::vector<size_t> waiting(m_root);
        for (const Constraint& constraint : m_constraints) {
            ++first[constraint.from + 1];
            ++waiting[constraint.to];
            m_slope[constraint.to] += constraint.weight;
            m_slope[constraint.from] -= constraint.weight;
        }
        std::vector<size_t> order;
        for (size_t variable = 0; variable < m_root; ++variable) {
            first[variable + 1] += first[variable];
            hang(variable, m_constraints.emplace_back(Constraint{m_root, variable, 0, 0}));
            if (waiting[variable] == 0)
                order.push_back(variable);
        }
        const size_t sources = order.size();
        for (size_t i = 0; i < order.size(); ++i) {
            for (size_t k = first[order[i]]; k < first[order[i] + 1]; ++k) {
                const Constraint& constraint = m_constraints[k];
                if (const int64_t slack = slackOf(constraint); slack <= 0) {
                    m_x[constraint.to] -= slack;
                    hang(constraint.to, constraint);
                }
                if (--waiting[constraint.to] == 0)
                    order.push_back(constraint.to);
            }
        }
        // A source that holds nothing up moves at once, which saves a pivot. It is then a leaf, and is summed first.
        for (size_t i = 0; i < sources; ++i) {
            const auto begin = m_constraints.begin() + static_cast<ptrdiff_t>(first[order[i]]);
            const auto end = m_constraints.begin() + static_cast<ptrdiff_t>(first[order[i] + 1]);
            const auto tightest = std::ranges::min_element(begin, end, {}, [&](const auto& c) { return slackOf(c); });
            if (tightest != end && slackOf(*tightest) > 0) {
                m_x[order[i]] += slackOf(*tightest);
                hang(order[i], *tightest);
                m_slope[tightest->to] += m_slope[order[i]];
            }
        }
        for (auto variable = order.rbegin(); variable != order.rend(); ++variable) {
            if (m_isPushed[*variable])
                m_slope[m_parent[*variable]] += m_slope[*variable];
        }
    }

    void markSubtree(size_t top)
    {
        std::ranges::fill(m_side, Side::Unknown);
        m_side[top] = Side::Inside;
        m_side[m_root] = Side::Outside;
        for (size_t variable = 0; variable < m_root; ++variable) {
            size_t known = variable;
            while (m_side[known] == Side::Unknown)
                known = m_parent[known];
            for (size_t step = variable; step != known; step = m_parent[step])
                m_side[step] = m_side[known];
        }
    }

    void addSlope(size_t variable, int64_t slope)
    {
        for (; variable != m_root; variable = m_parent[variable])
            m_slope[variable] += slope;
    }

    bool pivot()
    {
        size_t top = noIndex;
        int64_t mostGain = 0;
        for (size_t variable = 0; variable < m_root; ++variable) {
            if (const int64_t gain = m_isPushed[variable] ? -m_slope[variable] : m_slope[variable]; gain > mostGain) {
                mostGain = gain;
                top = variable;
            }
        }
        if (top == noIndex)
            return false;

        markSubtree(top);
        const bool rises = m_isPushed[top];
        const Side behind = rises ? Side::Inside : Side::Outside;
        // There is one, since the gain comes from a constraint that gets shorter.
        size_t stop = 0;
        int64_t distance = INT64_MAX;
        for (size_t i = 0; i < m_constraints.size() && distance > 0; ++i) {
            const Constraint& constraint = m_constraints[i];
            if (m_side[constraint.from] == behind && m_side[constraint.to] != behind &&
                slackOf(constraint) < distance) {
                distance = slackOf(constraint);
                stop = i;
            }
        }
        for (size_t variable = 0; distance > 0 && variable < m_root; ++variable) {
            if (m_side[variable] == Side::Inside)
                m_x[variable] += rises ? distance : -distance;
        }
        rehang(top, m_constraints[stop], rises);
        return true;
    }

    /// Turns the path from the constraint's inner end up to `top` upside down.
    void rehang(size_t top, const Constraint& constraint, bool startsInside)
    {
        const int64_t total = m_slope[top];
        addSlope(m_parent[top], -total);
        size_t variable = startsInside ? constraint.from : constraint.to;
        size_t parent = startsInside ? constraint.to : constraint.from;
        addSlope(parent, total);
        bool isPushed = !startsInside;
        for (int64_t slope = total; parent != top;) {
            slope = total - std::exchange(m_slope[variable], slope);
            const bool wasPushed = m_isPushed[variable];
            m_isPushed[variable] = std::exchange(isPushed, !wasPushed);
            const size_t above = std::exchange(m_parent[variable], parent);
            parent = std::exchange(variable, above);
        }
    }

    const size_t m_root;
    std::vector<Constraint> m_constraints;
    std::vector<int64_t> m_x;
    std::vector<size_t> m_parent;
    /// Whether the parent keeps the variable from being lower, rather than higher.
    std::vector<bool> m_isPushed;
    /// What it costs to raise the variable's whole subtree by one.
    std::vector<int64_t> m_slope;
    std::vector<Side> m_side;
};

} // namespace

std::vector<int64_t> solveConstraints(size_t count, std::vector<Constraint> constraints)
{
    return Simplex(count, std::move(constraints)).run();
}

} // namespace opscope
