## Moving to another device

page-move-host-title = Host from another device
page-move-host-about = Whoever scans this code can run all your tables and see every role. This device stays a host too.
page-move-show = Show the code
page-move-qr = QR code for your other device
page-move-scan = Scan it with your other device, and let nobody else see it. It works once, within ten minutes.
page-move-cancel = Cancel
page-arrival-host = Host from this device
page-arrival-about = This code works once, so use it in the browser that you will keep using. The whole table will see that it was used.
page-arrival-take = Use this device
page-arrival-skip = Only open the table
page-failure-code-box-gone = This code has been used or cancelled, or is more than ten minutes old.
page-failure-code-box-altered = What the host's computer sent is not what your other device left there, so it was not used.
