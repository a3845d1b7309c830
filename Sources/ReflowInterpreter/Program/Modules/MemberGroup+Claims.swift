/// The declarations of a group, as far as access control cares.
extension MemberGroup {
    struct Claim {
        let access: Access
        let home: SourceMap
        let position: SourcePosition
        var signature: FunctionSignature?

        /// Equal for two declarations that cannot be overloads of each other.
        var form: [String]? {
            signature.map {
                $0.parameters.map { "\($0.label ?? "_"):\($0.type?.text ?? "")" } + [$0.result?.text ?? ""]
            }
        }
    }

    var claims: [Claim] { properties.map(Self.claim) + functions.map(Self.claim) }

    func isDeclared(onlyIn file: SourceMap) -> Bool {
        properties.count < 2 && properties.allSatisfy { $0.declaration.scope.file === file }
            && functions.allSatisfy { $0.body.scope.file === file }
    }

    /// Those that have a rank, the highest first. Of two in one file, the later variable wins, as at a prompt.
    func ranked(by rank: (Claim) -> Int?) -> MemberGroup? {
        func sorted<Member>(_ members: [Member], _ claim: (Member) -> Claim) -> [Member] {
            members.compactMap { member in rank(claim(member)).map { (member, $0, -claim(member).home.index) } }
                .sorted { ($0.1, $0.2) > ($1.1, $1.2) }.map(\.0)
        }
        let group = MemberGroup(sorted(properties.reversed(), Self.claim), sorted(functions, Self.claim), nil)
        return group.properties.isEmpty && group.functions.isEmpty ? nil : group
    }

    private static func claim(_ property: Property) -> Claim {
        let variable: VariableDeclaration = property.declaration
        return Claim(access: variable.storage.access, home: variable.scope.file, position: variable.position)
    }

    private static func claim(_ function: FunctionDeclaration) -> Claim {
        let body: LazyCode = function.body
        return Claim(access: function.access, home: body.scope.file, position: body.position, signature: body.signature)
    }
}
