import ReflowViews

/// Settings as their commands, `env` and JSON spell them.
extension Traits {
    package var directionName: String { direction == .rightToLeft ? "rtl" : "ltr" }
    package var motionName: String { reducesMotion ? "reduce" : "full" }
}
