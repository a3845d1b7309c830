import ReflowInterpreter
import ReflowLayout

/// What a view inherits from its ancestors. It is one reference, because every scope copies it.
struct ViewEnvironment: Sendable {
    private struct Fields: Sendable, Equatable {
        var traits: Traits
        var text: TextOptions = TextOptions()
        var style: StyleOptions = StyleOptions()
        var scroll: ScrollOptions = ScrollOptions()
    }

    private final class Storage: Sendable {
        let fields: Fields
        let values: [Symbol: Value]

        init(_ fields: Fields, _ values: [Symbol: Value]) {
            self.fields = fields
            self.values = values
        }
    }

    private var storage: Storage

    init(traits: Traits) { storage = Storage(Fields(traits: traits), [:]) }

    var traits: Traits {
        get { storage.fields.traits }
        set { update { $0.traits = newValue } }
    }

    var text: TextOptions {
        get { storage.fields.text }
        set { update { $0.text = newValue } }
    }

    var style: StyleOptions {
        get { storage.fields.style }
        set { update { $0.style = newValue } }
    }

    var scroll: ScrollOptions {
        get { storage.fields.scroll }
        set { update { $0.scroll = newValue } }
    }

    /// Styles, custom keys and objects, by name.
    subscript(key: Symbol) -> Value? {
        get { storage.values[key] }
        set {
            var values: [Symbol: Value] = storage.values
            values[key] = newValue
            storage = Storage(storage.fields, values)
        }
    }

    /// The font that a text here would have.
    var font: FontDescription { text.font(for: traits) }

    var backgroundStyle: Paint? { self["backgroundStyle"]?.unwrapped.native(ColorValue.self)?.paint.inheriting(style) }

    func isSame(as other: ViewEnvironment) -> Bool {
        if storage === other.storage { return true }
        return storage.fields == other.storage.fields && storage.values.count == other.storage.values.count
            && storage.values.allSatisfy { other.storage.values[$0.key]?.isSame(as: $0.value) ?? false }
    }

    private mutating func update(_ change: (inout Fields) -> Void) {
        var fields: Fields = storage.fields
        change(&fields)
        storage = Storage(fields, storage.values)
    }
}
