import ReflowRender
import ReflowSession

extension Report {
    /// As a wide terminal shows it.
    var text: String { TextRenderer(width: 400).lines(of: self).joined(separator: "\n") }

    var json: String { JSONRenderer().line(of: self) }

    var sweep: Sweep? { if case .sweep(let sweep) = detail { sweep } else { nil } }
    var audit: Audit? { if case .audit(let audit) = detail { audit } else { nil } }
    var motion: Motion? { if case .motion(let motion) = detail { motion } else { nil } }
}
