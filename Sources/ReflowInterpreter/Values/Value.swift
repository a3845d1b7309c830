/// A value of the interpreted program.
///
/// Literals and `.member` chains stay *loose* until they meet a type.
package enum Value: Sendable {
    case void
    /// Swift's `nil`, with the type that it lacks a value of, once that is known.
    case null(RuntimeType?)
    /// An optional that holds a value. Arguments and results that reach the host are already unwrapped.
    indirect case wrapped(Value)
    case bool(Bool)
    case int(Int)
    /// An integer of a type other than `Int`, as its bit pattern.
    case sized(Int, IntegerKind)
    /// Also `CGFloat`, and a literal with a fraction.
    case double(Double)
    case float(Float)
    /// An integer literal, or arithmetic on such, read both ways: `7 / 2` is 3 and 3.5.
    case number(Int, Double)
    case string(String)
    case character(Character)
    indirect case substring(Substring)
    /// A string literal that has not been stored as a `String`, or a `LocalizedStringKey`.
    case literal(StringLiteral)
    case array([Value], ArrayForm? = nil)
    indirect case dictionary(ValueTable)
    indirect case set(ValueTable)
    case tuple(Tuple)
    case range(ValueRange)
    /// An instance of a struct declared in source.
    case record(Record)
    /// An instance of a class declared in source.
    case object(Instance)
    /// A case of an enum declared in source.
    case enumCase(EnumCase)
    case function(Function)
    case keyPath(MemberChain)
    /// `Foo.self`.
    case type(RuntimeType)
    /// `.leading` or `.quaternary.opacity(0.5)`, before it meets a type.
    case implicit(MemberChain)
    /// The statements of a view builder.
    case built(Built)
    case native(NativeBox)
    /// What reflow cannot know. It absorbs members, calls and operators.
    case unknown(Unknown)
    /// A variable that a closure has captured. It occurs only in a frame's slots.
    case captured(Cell)

    /// A `nil` that has yet to meet a type.
    package static var null: Value { .null(nil) }

    /// Boxes a host value.
    package init(_ native: some NativeValue) { self = .native(NativeBox(native)) }

    /// The value inside any layers of optional.
    package var unwrapped: Value {
        guard case .wrapped(let inner) = self else { return self }
        return inner.unwrapped
    }

    package var isNil: Bool { if case .null = self { true } else { false } }
    package var isVoid: Bool { if case .void = self { true } else { false } }
    package var isUnknown: Bool { if case .unknown = self { true } else { false } }

    /// The boxed host value, if it is a `T`. `Interpreter.convert` also resolves member chains.
    package func native<T>(_ type: T.Type = T.self) -> T? {
        guard case .native(let box) = unwrapped else { return nil }
        return box.payload as? T
    }

    /// Any number, as a `Double`.
    package var asDouble: Double? {
        switch self {
        case .double(let value), .number(_, let value): value
        case .int(let value): Double(value)
        case .float(let value): Double(value)
        case .sized(let bits, let kind): kind.isSigned ? Double(bits) : Double(UInt(bitPattern: bits))
        case .wrapped(let inner): inner.asDouble
        default: nil
        }
    }

    /// Any integer, as an `Int`.
    package var asInt: Int? {
        switch self {
        case .int(let value), .number(let value, _), .sized(let value, _): value
        case .wrapped(let inner): inner.asInt
        default: nil
        }
    }

    /// The text of a string, a substring, a character or a string literal.
    package var asString: String? {
        switch self {
        case .string(let text): text
        case .literal(let literal): literal.text
        case .character(let character): String(character)
        case .substring(let part): String(part)
        case .wrapped(let inner): inner.asString
        default: nil
        }
    }

    package var asBool: Bool? { if case .bool(let value) = unwrapped { value } else { nil } }

    /// The type of a struct, class or enum instance that was declared in source.
    package var declaredType: DeclaredType? {
        switch self {
        case .record(let record): record.type
        case .object(let instance): instance.type
        case .enumCase(let value): value.type
        default: nil
        }
    }

    /// An optional holding `value`, or `nil`.
    package static func optional(_ value: Value?) -> Value { value.map { .wrapped($0) } ?? .null }

    /// This value as an optional, without adding a second layer.
    package var asOptional: Value {
        switch self {
        case .null, .wrapped, .unknown: self
        default: .wrapped(self)
        }
    }
}
