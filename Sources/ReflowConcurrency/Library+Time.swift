import ReflowInterpreter

extension Library {
    /// Adds all that happens later: tasks, queues, timers, notifications, network requests and Combine.
    package mutating func addTime() {
        addInstants()
        addTasks()
        addTaskLocals()
        addTaskGroups()
        addContinuations()
        addAsyncSequences()
        addStreams()
        addQueues()
        addWorkItems()
        addSemaphores()
        addPublishers()
        addSubjects()
        addTimers()
        addNotifications()
        addNetwork()
        addConnectivity()
        addStore()
        addObservation()
    }
}
