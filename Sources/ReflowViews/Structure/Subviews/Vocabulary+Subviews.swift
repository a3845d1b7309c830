import ReflowInterpreter

extension Vocabulary {
    mutating func declareSubviews() {
        library.define(Subview.typeName, conformances: ["View"]) { type in
            type.property("id") { .int(Int(truncatingIfNeeded: try $0.this(Subview.self).element.identity.hash)) }
            type.property("containerValues") { Value(ContainerValues(of: try $0.this(Subview.self).element)) }
        }
        library.define(SubviewsCollection.typeName, conformances: ["RandomAccessCollection", "View"]) { type in
            type.elements { try $0.this(SubviewsCollection.self).subviews.map(\.asValue) }
        }
        library.define(ContainerValues.typeName) { type in
            type.subscripting(EnvironmentValues.keyedSubscripts) { call in
                let values: ContainerValues = try call.this()
                let (key, fallback): (Symbol, () throws -> Value) = try EnvironmentValues.customKey(&call)
                return try values.entries.last { $0.key == key }?.value ?? fallback()
            } set: { call, value in
                var values: ContainerValues = try call.this()
                values.entries.append(SubviewValue(key: try EnvironmentValues.customKey(&call).key, value: value))
                call.receiver = values.asValue
            }
        }
    }
}
