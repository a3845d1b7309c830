import ReflowSession

extension Session {
    /// An empty session that knows the same scenes and commands.
    var fresh: Session { Session(configuration: configuration) }
}
