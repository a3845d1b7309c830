/// A signal: `statusBarHidden`.
struct HidesStatusBar: Sendable {}
