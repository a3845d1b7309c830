/// The function that a call was seen to reach. Formulas look no name up, so that they cannot disagree about one.
final class FormulaCallee {
    /// Kept so that its address, which is the key, stays its own.
    let name: Expression
    let formula: Formula
    let parameters: [TypeName.Primitive?]
    let result: TypeName.Primitive?
    /// The struct whose method it is.
    let owner: TypeDeclaration?
    /// How many callees were known when it last did not apply. It waits for one more, or else each level of a
    /// recursion would try all those below it again.
    var failedKnowing: Int = 0

    init(name: Expression, formula: Formula, signature: FunctionSignature, owner: TypeDeclaration?) {
        (self.name, self.formula, self.owner) = (name, formula, owner)
        (parameters, result) = (signature.parameters.map(\.type?.primitive), signature.result?.primitive)
    }
}
