"""The open sockets: who is watching which table, and keeping their screens current."""
