extension Lesson {
    static let spacer: Lesson = Lesson(
        name: "spacer",
        text: #"""
            # A Spacer takes what is left over
            #
            # A stack serves it after every other child. Several spacers share what is left
            # equally, and none is shorter than 8 unless you say so.
            swift
            HStack(spacing: 0) {
                Color.red.frame(width: 100).id("red")
                Spacer()
                Color.blue.frame(width: 60).id("blue")
                Spacer()
                Color.green.frame(width: 40).id("green")
            }
            .frame(height: 66)
            end
            ask "At width 400, at which x does the blue start?"
            # Each gap is 100. Equal gaps do not centre the blue: its neighbours differ.
            answer 200
            width 400
            expect x blue 200
            ask "Take the red's frame away, so that it is flexible. How wide is a gap?"
            # The colour is served first, and leaves the spacers only their minimum.
            answer 8
            tweak red remove .frame
            expect width Spacer 8

            exercise
            # The title of this bar is off centre, because its neighbours differ in width.
            # Put it in the middle of the window, and keep the two others at the edges.
            swift
            struct ContentView: View {
                var body: some View {
                    HStack {
                        Text("All messages")
                        Spacer()
                        Text("Inbox")
                        Spacer()
                        Text("Edit")
                    }
                    .padding(16)
                }
            }
            end
            check "The title is in the middle, and the others at the edges"
            across width 402 320 700
            across type large xs
            match frames
            hint "Spacers make equal gaps. What you need is equal sides, or no sides at all."
            hint "Give each side `.frame(maxWidth: .infinity, alignment: …)`, or lay the title over the row."
            solution
            # Two flexible frames are equally wide, whatever is in them.
            swift
            struct ContentView: View {
                var body: some View {
                    HStack {
                        Text("All messages")
                            .frame(maxWidth: .infinity, alignment: .leading)
                        Text("Inbox")
                        Text("Edit")
                            .frame(maxWidth: .infinity, alignment: .trailing)
                    }
                    .padding(16)
                }
            }
            end

            pass "The title lies over the row"
            swift
            HStack { Text("All messages"); Spacer(); Text("Edit") }.overlay { Text("Inbox") }.padding(16)
            end
            pass "It is a ZStack"
            swift
            ZStack { Text("Inbox"); HStack { Text("All messages"); Spacer(); Text("Edit") } }.padding(.horizontal)
            end
            fail "The title is nudged by a number"
            swift
            HStack { Text("All messages"); Spacer(); Text("Inbox").offset(x: -35); Spacer(); Text("Edit") }.padding(16)
            end
            fail "The sides have left the edges"
            replace ", alignment: .leading" ""
            replace ", alignment: .trailing" ""

            """#)
}
