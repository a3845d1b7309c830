import ReflowInterpreter

/// A number in a view's source, which can be dragged.
package struct TweakableNumber: Sendable {
    /// `.frame width:`, as `tweak` takes it.
    package let address: String
    package let value: Double
    package let step: Double
    private let view: String

    fileprivate init?(_ literal: String, at address: String, of view: String) {
        guard let value = Double(literal.filter { $0 != "_" }), value.isFinite, !literal.contains(where: \.isLetter)
        else { return nil }
        (self.address, self.value, self.view) = (address, value, view)
        step = literal.contains(".") && abs(value) <= 2 ? 0.05 : 1
    }

    /// With `isBrief`, the breakpoints are not looked for, which a held key could not wait for.
    package func command(setting new: Double, isBrief: Bool = false) -> String {
        "tweak \(isBrief ? "--brief " : "")\(CommandText.quoted(view)) \(address) \(new.literal(decimals: 3))"
    }
}

extension Session {
    /// The number literals among the arguments of a view and its modifiers. `.padding()` counts as 16.
    package func tweakableNumbers(of view: Int) throws -> [TweakableNumber] {
        let shown = try requireShown()
        return try LargeStack.run {
            let site = try TweakSite(view: view, in: shown, of: project)
            let links = [("", site.chains[0].links.base)] + site.references.map { ($0.spelling + " ", $0.link) }
            return links.flatMap { prefix, link -> [TweakableNumber] in
                var arguments = link.arguments
                if link.name == "padding", arguments.allSatisfy({ ".[".contains($0.value.prefix(1)) }),
                    arguments.count < 2
                {
                    arguments.append((nil, "16"))
                }
                return arguments.enumerated().compactMap { index, argument in
                    TweakableNumber(
                        argument.value, at: "\(prefix)\(argument.label ?? String(index + 1)):", of: shown.name(of: view)
                    )
                }
            }
        }
    }
}
