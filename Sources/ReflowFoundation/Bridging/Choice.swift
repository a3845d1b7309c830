import ReflowInterpreter

/// A host type whose values source picks by name: an enum, an option set, or a struct of constants.
package protocol Choice: NativeValue, Equatable {
    static var choices: Choices<Self> { get }
}

package struct Choices<Option: Sendable>: Sendable {
    let typeName: Symbol
    let options: KeyValuePairs<String, Option>

    init(_ typeName: Symbol, _ options: KeyValuePairs<String, Option>) {
        self.typeName = typeName
        self.options = options
    }
}

extension Choice {
    package static var typeName: Symbol { choices.typeName }
    package var nativeDescription: String {
        Self.choices.options.first { $0.value == self }?.key ?? String(describing: self)
    }
}

extension Choice where Self: OptionSet, Element == Self {
    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> Self? {
        try value.isArray ? [Self].convert(value, in: interpreter).map { Self($0) } : nil
    }
}

extension Library {
    mutating func define<Option: Choice>(
        choices: Option.Type, _ more: @escaping @Sendable (inout Bridge<Option>) -> Void = { _ in }
    ) {
        bridge(Option.self, conformances: ["Hashable"]) { type in
            for (name, option) in Option.choices.options { type.constant("\(name): \(Option.typeName)", option) }
            more(&type)
        }
    }

    mutating func define<Option: Choice & OptionSet>(options: Option.Type) where Option.Element == Option {
        define(choices: Option.self) { type in
            let name: Symbol = Option.typeName
            type.acceptLiterals()
            type.initializer("init(_ members: [\(name)] = [])") { try $0.required() as Option }
            type.property("isEmpty: Bool") { $0.isEmpty }
            type.method("contains(_ member: \(name)) -> Bool") { try $0.contains($1.required()) }
            type.method("union(_ other: \(name)) -> \(name)", inPlace: "formUnion") { try $0.union($1.required()) }
            type.method("subtracting(_ other: \(name)) -> \(name)", inPlace: "subtract") {
                try $0.subtracting($1.required())
            }
            type.mutatingMethod("insert(_ member: \(name))") { try $0.formUnion($1.required()) }
            type.mutatingMethod("remove(_ member: \(name))") { try $0.subtract($1.required()) }
        }
    }
}
