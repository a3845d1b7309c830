import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareScrollPosition() {
        library.define(ScrollPosition.typeName) { type in
            type.initializer { try ScrollPosition(&$0).asValue }
            type.mutatingMethod("scrollTo") { call in
                call.receiver = try ScrollPosition(&call).asValue
                return .void
            }
        }
        modifier("scrollPosition") { call in
            let binding: BindingValue? = try call.optional("id") ?? call.optional()
            let value: Value = try binding?.get(in: call.interpreter).unwrapped ?? .null
            let position: ScrollPosition? = value.native()
            if let anchor = position?.anchor { return .environment { $0.scroll.initialAnchor = anchor } }
            if position?.hasTarget ?? !(value.isNil || value.isUnknown) {
                call.interpreter.warn(
                    "scrollPosition does not move the scroll view to a view or a point; use the scroll command",
                    at: call.position)
            }
            return .none
        }
    }
}
