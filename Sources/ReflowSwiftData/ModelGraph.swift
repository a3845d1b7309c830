import ReflowInterpreter

/// The objects of a store and their relationships, for the length of one call.
struct ModelGraph {
    private(set) var objects: [Instance]
    private var schemas: [UInt64: ModelSchema] = [:]
    private let interpreter: Interpreter

    init(_ objects: [Instance], in interpreter: Interpreter) {
        self.objects = objects
        self.interpreter = interpreter
    }

    /// Adds what the objects are related to, as SwiftData inserts that too.
    mutating func addRelatives() throws {
        var known = Set(objects.map(\.serial))
        var next = 0
        while next < objects.count {
            let object = objects[next]
            for relationship in try schema(of: object.type).relationships {
                objects += try targets(of: object, by: relationship).filter { known.insert($0.serial).inserted }
            }
            next += 1
        }
    }

    /// Of the objects that share a unique value, the last updates the first and goes.
    mutating func mergeDuplicates() throws {
        var first: [[UInt64]: Instance] = [:]
        var merged: [UInt64: Instance] = [:]
        for object in objects {
            for field in try schema(of: object.type).uniqueFields {
                let key = try [
                    object.type.key, UInt64(field), interpreter.hash(of: interpreter.read(object.cells[field])),
                ]
                guard let kept = first[key] else {
                    first[key] = object
                    continue
                }
                for (old, new) in zip(kept.cells, object.cells) { interpreter.write(interpreter.read(new), to: old) }
                merged[object.serial] = kept
            }
        }
        if !merged.isEmpty { try replace { merged[$0.serial] ?? $0 } }
    }

    /// Removes objects, and what their cascading relationships hold.
    mutating func delete(_ doomed: [Instance]) throws {
        var (queue, gone) = (doomed, Set(doomed.map(\.serial)))
        while let object = queue.popLast() {
            for relationship in try schema(of: object.type).relationships where relationship.cascades {
                queue += try targets(of: object, by: relationship).filter { gone.insert($0.serial).inserted }
            }
        }
        try replace { gone.contains($0.serial) ? nil : $0 }
    }

    /// Makes both sides of each relationship agree. `old` is the last result, which tells the side that has changed.
    mutating func matchInverses(since old: Set<ModelLink>) throws -> Set<ModelLink> {
        var (present, pairs): (Set<ModelLink>, [ModelLink.Pair]) = ([], [])
        for object in objects {
            let own = try schema(of: object.type)
            for relationship in own.relationships {
                guard
                    let inverse = try own.inverse(
                        of: relationship, owner: object.type, in: schema(of: relationship.target))
                else { continue }
                for target in try targets(of: object, by: relationship) {
                    pairs.append(ModelLink.Pair(source: object, forth: relationship, target: target, back: inverse))
                    present.insert(ModelLink(object, relationship, target))
                }
            }
        }
        var agreed: Set<ModelLink> = []
        // New links come last, so that they win a place that holds only one.
        for pair in pairs.filter({ old.contains($0.link) }) + pairs.filter({ !old.contains($0.link) }) {
            if old.contains(pair.link), !present.contains(pair.reversed.link) {
                try unlink(pair)
            } else if !present.contains(pair.reversed.link) {
                try link(pair.reversed)
            }
        }
        for pair in pairs where try targets(of: pair.target, by: pair.back).contains(where: { $0 === pair.source }) {
            agreed.formUnion([pair.link, pair.reversed.link])
        }
        return agreed
    }

    private func link(_ pair: ModelLink.Pair) throws {
        let others = try targets(of: pair.source, by: pair.forth).filter { $0 !== pair.target }
        if !pair.forth.isToMany, let displaced = others.first {
            try unlink(ModelLink.Pair(source: displaced, forth: pair.back, target: pair.source, back: pair.forth))
        }
        set(pair.forth, of: pair.source, to: others + [pair.target])
    }

    private func unlink(_ pair: ModelLink.Pair) throws {
        set(pair.forth, of: pair.source, to: try targets(of: pair.source, by: pair.forth).filter { $0 !== pair.target })
    }

    private mutating func replace(_ replacement: (Instance) -> Instance?) throws {
        objects = objects.filter { replacement($0) === $0 }
        for object in objects {
            for relationship in try schema(of: object.type).relationships {
                let old = try targets(of: object, by: relationship)
                if old.contains(where: { replacement($0) !== $0 }) {
                    set(relationship, of: object, to: old.compactMap(replacement))
                }
            }
        }
    }

    private mutating func schema(of type: DeclaredType) throws -> ModelSchema {
        let schema = try schemas[type.key] ?? ModelSchema(type, in: interpreter)
        schemas[type.key] = schema
        return schema
    }

    private func targets(of object: Instance, by relationship: ModelSchema.Relationship) throws -> [Instance] {
        let value = interpreter.read(object.cells[relationship.field]).unwrapped
        try interpreter.charge(2 + value.bulk / 4)
        if case .array(let elements, _) = value { return elements.compactMap(\.instance) }
        return value.instance.map { [$0] } ?? []
    }

    private func set(_ relationship: ModelSchema.Relationship, of object: Instance, to targets: [Instance]) {
        let type = RuntimeType.declared(relationship.target)
        let plain: Value? =
            relationship.isToMany
            ? .array(targets.map(Value.object), interpreter.form(type)) : targets.last.map(Value.object)
        guard let value = relationship.isOptional ? plain.map(Value.wrapped) ?? Value.null(type) : plain else { return }
        interpreter.write(value, to: object.cells[relationship.field])
    }
}

/// That one object holds another in one of its properties.
struct ModelLink: Hashable, Sendable {
    struct Pair {
        let source: Instance
        let forth: ModelSchema.Relationship
        let target: Instance
        let back: ModelSchema.Relationship

        var link: ModelLink { ModelLink(source, forth, target) }
        var reversed: Pair { Pair(source: target, forth: back, target: source, back: forth) }
    }

    private let source: UInt64
    private let field: Int
    private let target: UInt64

    init(_ source: Instance, _ relationship: ModelSchema.Relationship, _ target: Instance) {
        (self.source, field, self.target) = (source.serial, relationship.field, target.serial)
    }
}

extension Value {
    var instance: Instance? { if case .object(let object) = unwrapped { object } else { nil } }
}
