import ReflowInterpreter

/// What the declaration of a `@Model` says of its stored properties.
struct ModelSchema {
    struct Relationship {
        /// The index of its stored property.
        let field: Int
        let name: Symbol
        let target: DeclaredType
        let isToMany: Bool
        let isOptional: Bool
        let cascades: Bool
        let inverseName: Symbol?
    }

    private(set) var relationships: [Relationship] = []
    private(set) var uniqueFields: [Int] = []

    init(_ type: DeclaredType, in interpreter: Interpreter) throws {
        try interpreter.charge(type.storedProperties.count * 8)
        for (index, property) in type.storedProperties.enumerated()
        where try interpreter.arguments(ofAttribute: "Transient", on: property) == nil {
            let options = try ["Attribute", "Relationship"].flatMap {
                try interpreter.arguments(ofAttribute: $0, on: property) ?? []
            }
            func has(_ option: String) -> Bool { options.contains { $0.value.summary == option } }
            if has(".unique") { uniqueFields.append(index) }
            guard let own = interpreter.type(of: property, in: type),
                let target = (own.element ?? own.nonOptional).model
            else { continue }
            let inverse = options.first { $0.label == "inverse" }.flatMap {
                MemberChain.convert($0.value, in: interpreter)
            }
            relationships.append(
                Relationship(
                    field: index, name: property.name, target: target, isToMany: own.element != nil,
                    isOptional: own.isOptional,
                    cascades: has(".cascade"), inverseName: inverse?.firstName))
        }
    }

    /// The other side of one of its relationships: the one that either names, or else the only one that leads back.
    func inverse(of own: Relationship, owner: DeclaredType, in other: ModelSchema) -> Relationship? {
        let back = other.relationships.filter {
            $0.target.key == owner.key && ($0.name != own.name || own.target.key != owner.key)
        }
        if let named = back.first(where: { $0.name == own.inverseName || $0.inverseName == own.name }) { return named }
        let forth = relationships.count { $0.target.key == own.target.key }
        guard back.count == 1, let only = back.first, forth == (own.target.key == owner.key ? 2 : 1) else { return nil }
        // SwiftData infers an inverse only where it could clear it.
        return own.isOptional || only.isOptional ? only : nil
    }
}
