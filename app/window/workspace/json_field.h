#pragma once

#include <QJsonValue>

#include <span>
#include <string>
#include <vector>

namespace opscope {

/// A value in a JSON document, with its place there. An accessor of the wrong type throws Invalid and names the place.
/// What is absent or null reads as empty, zero or false.
class JsonField {
public:
    explicit JsonField(QJsonValue value, std::string place = {}) : m_value(std::move(value)), m_place(std::move(place))
    {
    }

    bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue& value() const { return m_value; }

    JsonField operator[](const QString& key) const;
    /// Throws if it is not given.
    JsonField required() const;
    std::vector<JsonField> items() const;
    std::vector<std::pair<std::string, JsonField>> members() const;

    QString string() const;
    std::string text() const { return string().toStdString(); }
    std::vector<std::string> texts() const;
    bool flag() const;
    double number() const;
    int64_t integer() const;
    /// An integer that is not negative.
    size_t count() const;

    /// The member of an enumeration whose word it is; the first if it is not given.
    template <class Enum>
    Enum choice(std::span<const char* const> words) const
    {
        return static_cast<Enum>(indexIn(words));
    }

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    size_t indexIn(std::span<const char* const> words) const;
    void expect(QJsonValue::Type type, const std::string& cause) const;

    QJsonValue m_value;
    std::string m_place;
};

} // namespace opscope
