/// Where in a long `switch` the search for an enum's case can begin, so that a pass over all cases stays linear.
struct CaseIndex {
    /// Shorter ones are searched from the start.
    static let leastCount: Int = 16

    /// It is kept so that its address, by which this is found, stays its own.
    private let site: ConditionSite
    private var firstMentions: [Symbol: Int] = [:]
    /// The first branch that could match a case without naming it.
    private var firstOpen: Int

    init(_ branches: [Statement.Case], of type: MemberTable, at site: ConditionSite) {
        self.site = site
        firstOpen = branches.count
        for (index, branch) in branches.enumerated().reversed() {
            for (pattern, _) in branch.alternatives {
                if let name = Self.name(in: pattern), type.statics[name]?.enumCase != nil {
                    firstMentions[name] = index
                } else {
                    firstOpen = index
                }
            }
        }
    }

    func start(for name: Symbol) -> Int { min(firstMentions[name] ?? firstOpen, firstOpen) }

    private static func name(in pattern: Pattern) -> Symbol? {
        switch pattern {
        case .enumCase(let name, _): name
        case .expression(let expression):
            if case .constant(.implicit(let chain)) = expression.kind { chain.soleName } else { nil }
        default: nil
        }
    }
}

extension Interpreter {
    func firstCandidate(among branches: [Statement.Case], for value: Value, at site: ConditionSite) -> Int {
        guard branches.count >= CaseIndex.leastCount, case .enumCase(let subject) = value else { return 0 }
        let key = ObjectIdentifier(site)
        let index: CaseIndex = caseIndices[key] ?? CaseIndex(branches, of: memberTable(of: value), at: site)
        caseIndices[key] = index
        return index.start(for: subject.name)
    }
}
