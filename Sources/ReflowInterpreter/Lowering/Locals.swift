/// The local variables of one function or closure while it is lowered.
final class Locals {
    struct Variable {
        enum Access: Equatable {
            case plain
            /// The slot holds a property wrapper.
            case wrapped
            /// The slot holds the projection, as in `{ $item in }`.
            case projected
            /// The slot holds its getter.
            case computed
            /// It has these accessors, each a local of its own. The slot holds the value, unless there is a `get`.
            case accessors([String])
            /// It stands for several local functions, by the names that tell them apart.
            case overloads([String])
        }

        var slot: Int
        var type: TypeName?
        var isMutable: Bool
        var access: Access = .plain
    }

    let parent: Locals?
    var layout: Code.Layout = Code.Layout()
    var hasReturn: Bool = false
    var awaitCount: Int = 0
    /// The slots of `$0`, `$1` and so on.
    var anonymous: [Int] = []
    /// The loops, switches and labels around the current statement.
    var targets: [(name: String?, label: Int, isLoop: Bool)] = []
    private var blocks: [[String: Variable]] = [[:]]
    private var sharesNames: Bool = true
    private var captured: [String: Variable] = [:]

    init(parent: Locals?) { self.parent = parent }

    func newSlot() -> Int {
        layout.count += 1
        return layout.count - 1
    }

    @discardableResult
    func declare(_ name: String, type: TypeName? = nil, isMutable: Bool, access: Variable.Access = .plain) -> Int {
        let slot: Int = newSlot()
        blocks[blocks.count - 1][name] = Variable(slot: slot, type: type, isMutable: isMutable, access: access)
        return slot
    }

    func setAccess(of name: String, to access: Variable.Access) { blocks[blocks.count - 1][name]?.access = access }

    /// The slot of a name that the innermost block has declared.
    func slotInBlock(_ name: String) -> Int? { blocks[blocks.count - 1][name]?.slot }

    /// The slot that an earlier alternative of the same `case` gave to a name.
    func sharedSlot(_ name: String) -> Int? { sharesNames ? slotInBlock(name) : nil }

    /// Lowers a pattern whose names hide any of the same block, as `guard let x = x` does.
    func freshNames(_ work: () -> Pattern) -> Pattern {
        sharesNames = false
        defer { sharesNames = true }
        return work()
    }

    /// Finds a variable, and captures it if it belongs to enclosing code.
    func variable(_ name: String) -> Variable? {
        for block in blocks.reversed() {
            if let variable = block[name] { return variable }
        }
        if let variable = captured[name] { return variable }
        guard var variable = parent?.variable(name) else { return nil }
        let slot: Int = newSlot()
        layout.captures.append(Code.Capture(outer: variable.slot, inner: slot, isShared: variable.isMutable))
        if !variable.isMutable { parent?.layout.copied.append(variable.slot) }
        variable.slot = slot
        captured[name] = variable
        return variable
    }

    func inBlock<Output>(_ work: () -> Output) -> Output {
        blocks.append([:])
        defer { blocks.removeLast() }
        return work()
    }
}
