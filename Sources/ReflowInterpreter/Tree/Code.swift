/// A function body or closure, ready to run. Its locals are numbered slots.
final class Code: Sendable {
    /// A variable of the enclosing code that a closure uses.
    struct Capture: Sendable {
        let outer: Int
        let inner: Int
        /// A `var` is shared through a cell; anything else is copied.
        let isShared: Bool
    }

    /// Where things live in a frame.
    struct Layout: Sendable {
        var count: Int = 0
        var selfSlot: Int?
        var parameters: [Int] = []

        var captures: [Capture] = []
        /// The slots that closures inside it take a copy of.
        var copied: [Int] = []
        var mayWait: Bool = false
        /// The statements that hold an `await`.
        var waiting: Set<ObjectIdentifier> = []
    }

    let signature: FunctionSignature
    let layout: Layout
    let body: CodeBlock
    let scope: LexicalScope
    let position: SourcePosition
    /// A closure takes its arguments by position, and a function by label.
    let isClosure: Bool
    /// An explicit `return` turns a result builder off.
    let hasReturn: Bool
    /// The `#if` blocks in it, and at the top of its file, whose outcome is a guess.
    let doubts: [SourceWarning]
    let formula: Formula?

    init(
        _ signature: FunctionSignature, layout: Layout, body: CodeBlock, isClosure: Bool, hasReturn: Bool,
        in scope: LexicalScope,
        at position: SourcePosition, doubts: [SourceWarning] = []
    ) {
        self.signature = signature
        self.layout = layout
        self.body = body
        self.isClosure = isClosure
        self.hasReturn = hasReturn
        self.doubts = doubts
        self.scope = scope
        self.position = position
        formula = isClosure || !doubts.isEmpty ? nil : Formula(signature, layout: layout, body: body)
    }

    var parameters: [FunctionParameter] { signature.parameters }
}
