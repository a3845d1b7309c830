import ReflowInterpreter

/// A trait: what a list in edit mode lets a person do with a row.
struct RowEditing: Sendable {
    var deletes: Bool = false
    var moves: Bool = false
    var isDeleteDisabled: Bool = false
    var isMoveDisabled: Bool = false

    /// Takes `editActions:`, as `ForEach` and `List` do.
    init?(_ call: inout Call) {
        guard let given = call.value("editActions") else { return nil }
        var actions = [given]
        if case .array(let several, _) = given { actions = several }
        let names = actions.compactMap { Symbol.convert($0, in: call.interpreter) }
        deletes = names.contains("delete") || names.contains("all")
        moves = names.contains("move") || names.contains("all")
    }

    init() {}
}

extension Element {
    func editing(_ change: (inout RowEditing) -> Void) -> Element {
        var editing: RowEditing = trait() ?? RowEditing()
        change(&editing)
        return with(trait: editing)
    }
}
