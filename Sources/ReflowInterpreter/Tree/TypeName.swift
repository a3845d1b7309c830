/// A type as source writes it, before it is looked up.
package final class TypeName: Sendable {
    enum Shape: Sendable {
        case named([Symbol], arguments: [TypeName])
        case optional(TypeName)
        case array(TypeName)
        case dictionary(TypeName, TypeName)
        case tuple([TypeName], labels: [Symbol?])
        case function([TypeName], result: TypeName)
        /// `some P`.
        case opaque(TypeName)
        case metatype(TypeName)
        case composition([TypeName])
        /// `repeat each T`.
        case pack(TypeName)
    }

    /// The types that need no look-up.
    enum Primitive: Sendable {
        case int, double, string, bool
    }

    let shape: Shape
    let scope: LexicalScope
    let primitive: Primitive?

    static let primitives: [Symbol: Primitive] = [
        "Int": .int, "Int64": .int, "Double": .double, "CGFloat": .double, "TimeInterval": .double, "String": .string,
        "Bool": .bool,
    ]

    init(_ shape: Shape, in scope: LexicalScope) {
        self.shape = shape
        self.scope = scope
        if case .named(let path, _) = shape, path.count == 1 {
            primitive = Self.primitives[path[0]]
        } else {
            primitive = nil
        }
    }

    convenience init(path: [Symbol], in scope: LexicalScope) { self.init(.named(path, arguments: []), in: scope) }

    package var text: String {
        func list(_ types: [TypeName]) -> String { types.map(\.text).joined(separator: ", ") }
        switch shape {
        case .named(let path, let arguments):
            return path.map(\.text).joined(separator: ".") + (arguments.isEmpty ? "" : "<\(list(arguments))>")
        case .optional(let wrapped): return "\(wrapped.text)?"
        case .array(let element): return "[\(element.text)]"
        case .dictionary(let key, let value): return "[\(key.text): \(value.text)]"
        case .tuple(let elements, _): return "(\(list(elements)))"
        case .function(let parameters, let result): return "(\(list(parameters))) -> \(result.text)"
        case .opaque(let constraint): return "some \(constraint.text)"
        case .pack(let element): return "repeat \(element.text)"
        case .metatype(let base): return "\(base.text).Type"
        case .composition(let parts): return parts.map(\.text).joined(separator: " & ")
        }
    }

    package var isOptional: Bool { if case .optional = shape { true } else { false } }

    /// The last part of its name, looking through an optional.
    package var name: Symbol? { nonOptional.path.last }

    var nonOptional: TypeName { if case .optional(let wrapped) = shape { wrapped } else { self } }

    var isFunction: Bool { if case .function = nonOptional.shape { true } else { false } }

    var path: [Symbol] {
        switch shape {
        case .named(let path, _): path
        case .optional: [.optionalType]
        case .array: [.arrayType]
        case .dictionary: [.dictionaryType]
        case .opaque(let constraint): constraint.path
        case .composition(let parts): parts.first?.path ?? []
        case .tuple, .function, .metatype, .pack: []
        }
    }

    /// The element of an array or set, or the value of a dictionary.
    var element: TypeName? {
        switch shape {
        case .array(let element), .dictionary(_, let element): element
        case .named(let path, let arguments): path.last == .setType ? arguments.first : nil
        case .optional(let wrapped): wrapped.element
        default: nil
        }
    }

    var components: [TypeName] { if case .composition(let parts) = shape { parts } else { [self] } }

}
