/// The types that the source around a call gives it, where they say more than its values do.
struct CallEvidence {
    /// These may name the caller's generic parameters, since overloads are chosen before those are known.
    var receiver: RuntimeType?
    var arguments: [RuntimeType?] = []
    var expected: RuntimeType?
    /// What the caller's generic parameters stand for now.
    var context: GenericContext = GenericContext()
}
