import SwiftDiagnostics
import SwiftIfConfig
import SwiftSyntax

/// Decides a file's `#if` and `#available` conditions, by its module's settings.
struct BuildConfiguration: Sendable {
    /// Every release of this version of each system counts as installed.
    private static let systemVersion: Int = 26
    /// How many open questions in one `#if` are tried in every combination.
    private static let doubtLimit: Int = 4

    let settings: BuildSettings

    func activeElements(of block: IfConfigDeclSyntax) -> IfConfigClauseSyntax.Elements? {
        block.activeClause(in: SimulatorBuild(settings)).clause?.elements
    }

    /// The statements, with each `#if` replaced by its active clause.
    func active(_ items: CodeBlockItemListSyntax) -> [CodeBlockItemSyntax] {
        items.flatMap { (item: CodeBlockItemSyntax) -> [CodeBlockItemSyntax] in
            guard let block = item.item.as(IfConfigDeclSyntax.self) else { return [item] }
            guard case .statements(let inner) = activeElements(of: block) else { return [] }
            return active(inner)
        }
    }

    func active(_ members: MemberBlockItemListSyntax) -> [DeclSyntax] {
        members.flatMap { (member: MemberBlockItemSyntax) -> [DeclSyntax] in
            guard let block = member.decl.as(IfConfigDeclSyntax.self) else { return [member.decl] }
            guard case .decls(let inner) = activeElements(of: block) else { return [] }
            return active(inner)
        }
    }

    func active(_ cases: SwitchCaseListSyntax) -> [SwitchCaseSyntax] {
        cases.flatMap { (element: SwitchCaseListSyntax.Element) -> [SwitchCaseSyntax] in
            if let plain = element.as(SwitchCaseSyntax.self) { return [plain] }
            guard let block = element.as(IfConfigDeclSyntax.self),
                case .switchCases(let inner) = activeElements(of: block)
            else { return [] }
            return active(inner)
        }
    }

    /// Whether `#available` or `#unavailable` holds. A platform that is not listed falls under the `*`.
    func holds(_ condition: AvailabilityConditionSyntax) -> Bool {
        let listed: [PlatformVersionSyntax] = condition.availabilityArguments.compactMap {
            $0.argument.as(PlatformVersionSyntax.self)
        }
        let build = SimulatorBuild(settings)
        let own: PlatformVersionSyntax? = listed.first { build.isActiveTargetOS(name: $0.platform.text) }
        let major: Int = own?.version.flatMap { Int($0.major.text) } ?? 0
        return (major <= Self.systemVersion) == (condition.availabilityKeyword.text == "#available")
    }

    /// Why the clause that `activeElements` chose may not be the one that Swift builds.
    func doubt(about block: IfConfigDeclSyntax) -> String? {
        let build = SimulatorBuild(settings)
        let (chosen, diagnostics) = block.activeClause(in: build)
        if let error = diagnostics.first(where: { $0.diagMessage.severity == .error }) {
            return "\(error.message), so this #if cannot be decided"
        }
        let doubts: [SimulatorBuild.Doubt] = build.doubts
        guard doubts.count <= Self.doubtLimit else { return doubts.first?.wording }
        for choice in 1..<1 << doubts.count {
            let reversed: [SimulatorBuild.Doubt] = doubts.indices.filter { choice & 1 << $0 != 0 }.map { doubts[$0] }
            let other: IfConfigClauseSyntax? = block.activeClause(
                in: SimulatorBuild(settings, reversing: Set(reversed))
            )
            .clause
            if other?.id != chosen?.id { return reversed.first?.wording }
        }
        return nil
    }
}
