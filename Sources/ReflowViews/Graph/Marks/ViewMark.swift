import ReflowInterpreter

/// What makes an element a view that reports can name. See `ViewRecord` for the fields.
final class ViewMark: Sendable {
    let identity: Identity
    let slot: Identity
    let kind: String
    let role: ViewRecord.Role
    let text: String?
    let position: SourcePosition
    let isImplicit: Bool
    let isEstimated: Bool
    let appearance: Appearance?
    let body: BodyRecord?

    init(
        in scope: Scope, identity: Identity, role: ViewRecord.Role, text: String? = nil, isEstimated: Bool = false,
        appearance: Appearance? = nil, body: BodyRecord? = nil
    ) {
        self.identity = identity
        slot = scope.slot
        kind = scope.site.name.text
        self.role = role
        self.text = text
        position = scope.site.position
        isImplicit = scope.site.isImplicit
        self.isEstimated = isEstimated
        self.appearance = appearance
        self.body = body
    }
}
