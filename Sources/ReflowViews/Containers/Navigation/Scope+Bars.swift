import ReflowInterpreter

extension Scope {
    /// The scope of what stands in a bar: one line, icons for labels, and type that grows only so far.
    var inBar: Scope {
        with { (environment: inout ViewEnvironment) in
            environment.text = TextOptions()
            environment.text.maximumLines = 1
            environment.style.isInBar = true
            environment.traits.typeSize = min(max(environment.traits.typeSize, .large), .xxLarge)
            environment["labelStyle"] = BuiltInStyle.iconOnly.asValue
            environment["buttonStyle"] = nil
            environment[ListLayout.rowKey] = nil
        }
    }
}
