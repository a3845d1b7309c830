/// Making collections, whose elements share one type.
extension Interpreter {
    /// Gives the loose elements of a literal the type that the others show.
    package func unify(_ values: inout [Value]) throws {
        guard values.contains(where: \.isLoose), let model = values.first(where: { !$0.isLoose && !$0.isNil }) else {
            try unifyRows(&values)
            return
        }
        let isMixed: Bool =
            model.declaredType == nil
            && values.contains {
                ($0.asDouble == nil) != (model.asDouble == nil) && !$0.isNil && !$0.isImplicit
            }
        for index in values.indices where values[index].isLoose {
            values[index] = isMixed ? values[index].settled : try coerce(values[index], like: model)
        }
    }

    package func makeSet(_ values: [Value]) throws -> Value {
        try allocate(values.count * 3)
        var table = ValueTable()
        for value in values { table.set(.void, for: value, hash: try hash(of: value)) }
        return .set(table)
    }

    package func makeDictionary(_ pairs: [(Value, Value)]) throws -> Value {
        try allocate(pairs.count * 3)
        var table = ValueTable()
        for (key, value) in pairs { table.set(value, for: key, hash: try hash(of: key)) }
        return .dictionary(table)
    }

    /// In `[("a", 1), ("b", 2.5)]`, the second column is `Double` throughout.
    private func unifyRows(_ values: inout [Value]) throws {
        guard values.count > 1, case .tuple(var model) = values[0] else { return }
        for case .tuple(let row) in values where row.elements.count == model.elements.count {
            for column in row.elements.indices where model.elements[column].isLoose && !row.elements[column].isLoose {
                if !row.elements[column].isNil { model.elements[column] = row.elements[column] }
            }
        }
        for index in values.indices { values[index] = try coerce(values[index], like: .tuple(model)) }
    }
}
