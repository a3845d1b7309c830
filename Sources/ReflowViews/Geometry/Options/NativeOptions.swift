import ReflowInterpreter
import ReflowLayout

/// An option set, which source can also write as an array.
protocol NativeOptions: NativeValue, OptionSet where Element == Self {
    static var named: KeyValuePairs<Symbol, Self> { get }
}

extension NativeOptions {
    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> Self? {
        // `Axis` and `Axis.Set` name their members alike.
        if let axis = value.native(Axis.self) { return Axes(axis) as? Self }
        guard case .array = value else { return nil }
        return try [Self].convert(value, in: interpreter)?.reduce(Self()) { $0.union($1) }
    }

    static func define(_ type: inout NativeMembers) {
        for (name, options) in named { type.constant(name, options) }
        type.initializer("init(); init(_ element: Self)") { (try $0.optional() ?? Self()).asValue }
        type.method("contains(_ member: Self) -> Bool") { .bool(try $0.this(Self.self).isSuperset(of: $0.required())) }
        type.method("union(_ other: Self)") { try $0.this(Self.self).union($0.required()).asValue }
        type.method("subtracting(_ other: Self)") { try $0.this(Self.self).subtracting($0.required()).asValue }
        type.property("isEmpty") { .bool(try $0.this(Self.self).isEmpty) }
    }
}
