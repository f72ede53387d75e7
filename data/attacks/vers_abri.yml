icon: 🌳
breath: 0
aims: self
tags: [mobile]
goes: cover
