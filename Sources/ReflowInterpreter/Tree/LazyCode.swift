import SwiftSyntax

/// A body that is lowered when it first runs, since a view reaches little of a large app.
final class LazyCode: Sendable {
    enum Source: Sendable {
        case body(CodeBlockItemListSyntax)
        /// A body that loading skipped, by its offsets.
        case unparsed(Range<Int>)
        case items([CodeBlockItemSyntax])
        /// Top-level statements, whose variables are globals.
        case script([CodeBlockItemSyntax])
        case expression(ExprSyntax)
        /// An attribute's arguments, as `.init(arguments)`.
        case arguments(LabeledExprListSyntax)
        /// An element of the tuple that a variable holds.
        case element(Int, of: Symbol)
    }

    let signature: FunctionSignature
    let scope: LexicalScope
    let position: SourcePosition
    private let source: Source
    private let lowered: Once<Code> = Once()

    init(
        _ source: Source, _ signature: FunctionSignature = FunctionSignature(), in scope: LexicalScope,
        at position: SourcePosition
    ) {
        self.source = source
        self.signature = signature
        self.scope = scope
        self.position = position
    }

    convenience init(_ expression: ExprSyntax, type: TypeName?, in scope: LexicalScope) {
        var signature = FunctionSignature()
        signature.result = type
        self.init(.expression(expression), signature, in: scope, at: scope.file.position(of: expression))
    }

    func code(in program: Program) -> Code {
        lowered.value {
            LargeStack.run {
                Lowerer(map: scope.file, scope: scope, program: program).lower(source, signature, at: position)
            }
        }
    }
}
