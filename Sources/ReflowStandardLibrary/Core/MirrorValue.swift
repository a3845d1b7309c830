import ReflowInterpreter

struct MirrorValue: NativeValue {
    static let typeName: Symbol = "Mirror"

    let subject: Value

    var nativeDescription: String { "Mirror for \(subject.summary)" }

    fileprivate var displayStyle: Symbol? {
        switch subject {
        case .record: "struct"
        case .object: "class"
        case .enumCase: "enum"
        case .tuple: "tuple"
        case .null, .wrapped: "optional"
        case .array: "collection"
        case .dictionary: "dictionary"
        case .set: "set"
        default: nil
        }
    }

    fileprivate func children(in interpreter: Interpreter) throws -> [(label: String?, value: Value)] {
        switch subject {
        case .record, .object:
            return try (subject.declaredType?.storedProperties ?? []).map { property in
                let name: String = (property.wrapper == nil ? "" : "_") + property.name.text
                return (name, try interpreter.follow([.member(Symbol(name))], from: subject))
            }
        case .enumCase(let value):
            guard let first = value.payload.first else { return [] }
            return [(value.name.text, value.payload.count == 1 ? first : .tuple(Tuple(value.payload)))]
        case .tuple(let tuple):
            return tuple.elements.enumerated().map {
                ((tuple.labels.isEmpty ? nil : tuple.labels[$0]?.text) ?? ".\($0)", $1)
            }
        case .wrapped(let inner): return [("some", inner)]
        case .array, .dictionary, .set: return try (interpreter.values(of: subject) ?? []).map { (nil, $0) }
        case .native, .unknown:
            if case .native(let box) = subject, let children = box.payload.mirrored { return children }
            interpreter.warn("a Mirror cannot see into \(interpreter.type(of: subject).name), so it has no children")
            return []
        default: return []
        }
    }
}

extension Library {
    mutating func addMirror() {
        define(MirrorValue.typeName) { type in
            type.initializer("init(reflecting: Any)", keepsOptionals: true) {
                MirrorValue(subject: try $0.requiredValue("reflecting").settled).asValue
            }
            type.reading("displayStyle: Mirror.DisplayStyle?") { (mirror: MirrorValue) in mirror.displayStyle }
            type.method("descendant(_ path: Any...) -> Any?") { call in
                var value: Value = try call.this(MirrorValue.self).subject
                for step in call.rest().map(\.value) {
                    let children = try MirrorValue(subject: value).children(in: call.interpreter)
                    try call.interpreter.charge(children.count)
                    guard let index = step.asInt ?? children.firstIndex(where: { $0.label == step.asString }),
                        children.indices.contains(index)
                    else { return .null }
                    value = children[index].value
                }
                return .wrapped(value)
            }
            type.property("subjectType: Any.Type") {
                .type($0.interpreter.type(of: try $0.this(MirrorValue.self).subject))
            }
            type.property("children: [(label: String?, value: Any)]") { call in
                let children = try call.this(MirrorValue.self).children(in: call.interpreter)
                try call.interpreter.allocate(children.count * 4)
                return .array(
                    children.map { .tuple(Tuple([$0.label.asValue, $0.value], labels: ["label", "value"])) })
            }
        }
    }
}
