<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About TempDesk</source>
        <translation>关于 TempDesk</translation>
    </message>
    <message>
        <source>Temporal relations follow Cao, Li, Wong and Yuan; tense follows Ye and Zhang.</source>
        <translation>时间关系分析依据 Cao、Li、Wong 和 Yuan 的方法；时态判定依据 Ye 和 Zhang 的方法。</translation>
    </message>
    <message>
        <source>TempDesk never uses the network. Your decisions and settings are in {0}</source>
        <translation>TempDesk 从不联网。您的处理记录和设置保存在 {0}</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Source and &amp;Translation…</source>
        <translation>打开原文和译文(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Paste Text…</source>
        <translation>粘贴文本(&amp;P)…</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add to This Job…</source>
        <translation>添加到当前任务(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>从磁盘重新载入(&amp;L)</translation>
    </message>
    <message>
        <source>Open a New &amp;Version…</source>
        <translation>打开新版本(&amp;V)…</translation>
    </message>
    <message>
        <source>Reopen with &amp;Encoding or Columns…</source>
        <translation>指定编码或列后重新打开(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save Translation As…</source>
        <translation>译文另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Over&amp;write the Original…</source>
        <translation>覆盖原文件(&amp;W)…</translation>
    </message>
    <message>
        <source>Write Status and Comments Too</source>
        <translation>同时写入状态和批注</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save Pro&amp;ject as One File…</source>
        <translation>将项目保存为单个文件(&amp;J)…</translation>
    </message>
    <message>
        <source>Close This &amp;Document</source>
        <translation>关闭当前文档(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xport Analysis</source>
        <translation>导出分析结果(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit the English</source>
        <translation>编辑译文(&amp;E)</translation>
    </message>
    <message>
        <source>Restore the File&apos;s English</source>
        <translation>恢复为文件中的译文</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>批注(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy the English</source>
        <translation>复制译文(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the C&amp;hinese</source>
        <translation>复制原文(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Segment…</source>
        <translation>转到句段(&amp;G)…</translation>
    </message>
    <message>
        <source>Merge with the Next Segment</source>
        <translation>与下一句段合并</translation>
    </message>
    <message>
        <source>Split the Segment…</source>
        <translation>拆分句段…</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审校(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一处疑点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一处疑点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Take the First Suggestion</source>
        <translation>采纳第一条建议(&amp;T)</translation>
    </message>
    <message>
        <source>Put in Another &amp;Form…</source>
        <translation>改用其他时体形式(&amp;F)…</translation>
    </message>
    <message>
        <source>Fix the Whole Pa&amp;ssage…</source>
        <translation>改正整个语段(&amp;S)…</translation>
    </message>
    <message>
        <source>Give &amp;Repeats This English</source>
        <translation>将此译文用于重复句段(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dismiss and Move On</source>
        <translation>忽略并继续(&amp;D)</translation>
    </message>
    <message>
        <source>Dismiss &amp;All of This Kind</source>
        <translation>忽略所有同类疑点(&amp;A)</translation>
    </message>
    <message>
        <source>Restore Dismissed Findings</source>
        <translation>恢复已忽略的疑点</translation>
    </message>
    <message>
        <source>&amp;Confirm and Move On</source>
        <translation>确认并继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Unconfirm</source>
        <translation>取消确认(&amp;U)</translation>
    </message>
    <message>
        <source>Sensitivity and C&amp;hecks…</source>
        <translation>灵敏度与检查项(&amp;H)…</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>篇章(&amp;X)</translation>
    </message>
    <message>
        <source>A &amp;New Text Starts Here</source>
        <translation>从此处开始新篇章(&amp;N)</translation>
    </message>
    <message>
        <source>Segments Are &amp;Independent</source>
        <translation>各句段相互独立(&amp;I)</translation>
    </message>
    <message>
        <source>Set the Text&apos;s &amp;Date</source>
        <translation>设置篇章日期(&amp;D)</translation>
    </message>
    <message>
        <source>Narration of the &amp;Selected Segments</source>
        <translation>所选句段的叙述时态(&amp;S)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>过去时</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>现在时</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sort by Risk</source>
        <translation>按风险排序(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>详情栏(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Normal Text Size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Use a &amp;Model File…</source>
        <translation>使用模型文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation>使用内置模型(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Show the Error &amp;Log</source>
        <translation>查看错误日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About TempDesk</source>
        <translation>关于 TempDesk(&amp;A)</translation>
    </message>
</context>
<context>
    <name>AnnealingPlots</name>
    <message>
        <source>Plots of the annealing</source>
        <translation>模拟退火曲线图</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>event classes</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>connectives</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>时体标记</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Cross-validated accuracy</source>
        <translation>交叉验证准确率</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>接受率</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
</context>
<context>
    <name>ArcCanvas</name>
    <message>
        <source>Relations between the segment&apos;s events</source>
        <translation>本句段各事件之间的关系</translation>
    </message>
    <message>
        <source>Relations appear once the segment is analysed.</source>
        <translation>句段分析完毕后，此处显示时间关系。</translation>
    </message>
</context>
<context>
    <name>ChecksDialog</name>
    <message>
        <source>Sensitivity and Checks</source>
        <translation>灵敏度与检查项</translation>
    </message>
    <message>
        <source>{0:.0%} of its findings are errors; it finds {1:.0%} of the errors</source>
        <translation>所报疑点有 {0:.0%} 确为错误；能查出 {1:.0%} 的错误</translation>
    </message>
    <message>
        <source>Measured on real machine translation. A clean result is no guarantee.</source>
        <translation>数据测自真实的机器译文。未报疑点不等于没有错误。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>{0} of {1} right</source>
        <translation>{1} 处中 {0} 处属实</translation>
    </message>
    <message>
        <source>too rare to measure</source>
        <translation>样本太少，无法测算</translation>
    </message>
</context>
<context>
    <name>CodesModel</name>
    <message>
        <source>code</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Rename a Column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>Code a Hit</source>
        <translation>标注命中项</translation>
    </message>
</context>
<context>
    <name>CodingDialog</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>New sample of {0}</source>
        <translation>新样本：{0}</translation>
    </message>
    <message>
        <source>All that is coded</source>
        <translation>全部已标注项</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Show the English</source>
        <translation>显示译文</translation>
    </message>
    <message>
        <source>With the analysis</source>
        <translation>附带分析结果</translation>
    </message>
    <message>
        <source>Adds the predictions to the export, beside your codes.</source>
        <translation>导出时，在您的标注旁附上模型的预测。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Code a Sample</source>
        <translation>抽样标注</translation>
    </message>
    <message>
        <source>The sample is drawn when all the segments are analysed.</source>
        <translation>所有句段分析完毕后才会抽样。</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>添加列…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Earlier sample of {0} (size {1}, seed {2})</source>
        <translation>以前的样本：{0}（样本量 {1}，种子 {2}）</translation>
    </message>
    <message>
        <source>The query has no hits.</source>
        <translation>此检索没有命中。</translation>
    </message>
    <message>
        <source>Nothing is coded yet.</source>
        <translation>尚未标注任何内容。</translation>
    </message>
    <message>
        <source>Coded: {0} of {1}.</source>
        <translation>已标注 {0} 条，共 {1} 条。</translation>
    </message>
    <message>
        <source>Type a code and press Enter; it is saved at once.</source>
        <translation>输入标注后按回车键，即刻保存。</translation>
    </message>
    <message>
        <source>Your Column</source>
        <translation>自定义列</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
</context>
<context>
    <name>CompareMenu</name>
    <message>
        <source>Looking for translations of one source…</source>
        <translation>正在查找同一原文的不同译本…</translation>
    </message>
    <message>
        <source>Segments in common</source>
        <translation>共有句段</translation>
    </message>
    <message>
        <source>No Chinese text here has two translations</source>
        <translation>没有哪篇原文带有两个译本</translation>
    </message>
    <message>
        <source>Add Another Translation…</source>
        <translation>添加另一译本…</translation>
    </message>
</context>
<context>
    <name>ConcordancePanel</name>
    <message>
        <source>Concordance</source>
        <translation>语境检索</translation>
    </message>
    <message>
        <source>Text order</source>
        <translation>原文顺序</translation>
    </message>
    <message>
        <source>Left context</source>
        <translation>左侧语境</translation>
    </message>
    <message>
        <source>Right context</source>
        <translation>右侧语境</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Save hits…</source>
        <translation>保存命中项…</translation>
    </message>
    <message>
        <source>Code a sample…</source>
        <translation>抽样标注…</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>命中项</translation>
    </message>
    <message>
        <source>Hits: {0}. Documents: {1}.</source>
        <translation>命中 {0} 处，涉及 {1} 个文档。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
</context>
<context>
    <name>Corpus</name>
    <message>
        <source>{0:,} hits in {1:,} of {2:,} documents; {3:,} Chinese words searched.</source>
        <translation>命中 {0:,} 处，见于 {2:,} 个文档中的 {1:,} 个；共检索中文 {3:,} 词。</translation>
    </message>
    <message>
        <source>Unaligned verbs: {0:,} of {1:,} ({2:.0%}).</source>
        <translation>未对齐的动词：{0:,} 个，共 {1:,} 个（{2:.0%}）。</translation>
    </message>
    <message>
        <source>Cramér&apos;s V {0:.2f} (χ² {1:,.1f}, df {2}).</source>
        <translation>Cramér&apos;s V 系数 {0:.2f}（χ² {1:,.1f}，自由度 {2}）。</translation>
    </message>
    <message>
        <source>Cramér&apos;s V {0:.2f} (χ² {1:,.1f}, df {2}; many cells expect fewer than 5).</source>
        <translation>Cramér&apos;s V 系数 {0:.2f}（χ² {1:,.1f}，自由度 {2}；多个单元格的期望频数小于 5）。</translation>
    </message>
    <message>
        <source>The English is {0}; the second English is {1}.</source>
        <translation>第一译本为 {0}，第二译本为 {1}。</translation>
    </message>
    <message>
        <source>Agreement {1:.1%}, Cohen&apos;s kappa {2:.2f} (95% interval {3:.2f} to {4:.2f}) on {0:,} verbs aligned in both.</source>
        <translation>两个译本均已对齐的动词共 {0:,} 个，一致率 {1:.1%}，Cohen&apos;s kappa 系数 {2:.2f}（95% 置信区间 {3:.2f} 至 {4:.2f}）。</translation>
    </message>
    <message>
        <source>Predicted by the model: {0}.</source>
        <translation>由模型预测：{0}。</translation>
    </message>
    <message>
        <source>Read automatically from the text: {0}.</source>
        <translation>从文本中自动识别：{0}。</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>标志词</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>Chinese verb</source>
        <translation>汉语动词</translation>
    </message>
    <message>
        <source>Aspect marking</source>
        <translation>体标记</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>Clause type</source>
        <translation>小句类型</translation>
    </message>
    <message>
        <source>Event class</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Suggested tense</source>
        <translation>建议时态</translation>
    </message>
    <message>
        <source>Suggested form</source>
        <translation>建议形式</translation>
    </message>
    <message>
        <source>Relation to next verb</source>
        <translation>与后一动词的关系</translation>
    </message>
    <message>
        <source>Relation to prior verb</source>
        <translation>与前一动词的关系</translation>
    </message>
    <message>
        <source>English form</source>
        <translation>译文形式</translation>
    </message>
    <message>
        <source>English tense</source>
        <translation>译文时态</translation>
    </message>
    <message>
        <source>English verb</source>
        <translation>英语动词</translation>
    </message>
    <message>
        <source>Second English form</source>
        <translation>第二译本的形式</translation>
    </message>
    <message>
        <source>Second English tense</source>
        <translation>第二译本的时态</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>{0} (predicted)</source>
        <translation>{0}（预测）</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>未对齐</translation>
    </message>
    <message>
        <source>no tense</source>
        <translation>无时态</translation>
    </message>
    <message>
        <source>not negated</source>
        <translation>肯定</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>(other)</source>
        <translation>（其他）</translation>
    </message>
    <message>
        <source>All</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>{0}: not {1}</source>
        <translation>{0}：非 {1}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>{0} against {1}</source>
        <translation>{0} 对比 {1}</translation>
    </message>
    <message>
        <source>all verbs</source>
        <translation>所有动词</translation>
    </message>
</context>
<context>
    <name>CorpusTools</name>
    <message>
        <source>Concordance</source>
        <translation>语境检索</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>C&amp;oncordance</source>
        <translation>语境检索(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Excel Workbook…</source>
        <translation>Excel 工作簿(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;CSV…</source>
        <translation>CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;JSON Lines…</source>
        <translation>JSON Lines(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;TimeML…</source>
        <translation>TimeML(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;brat Folder…</source>
        <translation>brat 文件夹(&amp;B)…</translation>
    </message>
    <message>
        <source>CoNLL-&amp;U…</source>
        <translation>CoNLL-U(&amp;U)…</translation>
    </message>
    <message>
        <source>Concordance of {0}</source>
        <translation>检索“{0}”的语境</translation>
    </message>
</context>
<context>
    <name>CorrectionPanel</name>
    <message>
        <source>The segment word by word</source>
        <translation>句段逐词分析</translation>
    </message>
    <message>
        <source>Split and join words</source>
        <translation>拆词与合词</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove all your corrections from this segment</source>
        <translation>清除您在本句段的全部校订</translation>
    </message>
    <message>
        <source>Save image…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Your corrections here: {0}</source>
        <translation>本句段的校订：{0}</translation>
    </message>
    <message>
        <source>Click a dotted line to split, or between two words to join.</source>
        <translation>单击虚线可拆词，单击两词之间可合词。</translation>
    </message>
    <message>
        <source>Click a word, or anything under it, to correct it.</source>
        <translation>单击词语或其下方的任一项即可校订。</translation>
    </message>
    <message>
        <source>The words appear once the segment&apos;s Chinese is analysed.</source>
        <translation>原文分析完毕后，此处逐词显示。</translation>
    </message>
    <message>
        <source>glosses</source>
        <translation>逐词标注</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Word Boundary</source>
        <translation>词界</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>时体形式</translation>
    </message>
    <message>
        <source>Event Class</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>标志词</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Removal of Corrections</source>
        <translation>清除校订</translation>
    </message>
    <message>
        <source>Relation With</source>
        <translation>时间关系</translation>
    </message>
    <message>
        <source>Translated By</source>
        <translation>对应的译文</translation>
    </message>
    <message>
        <source>Not a Verb</source>
        <translation>不是动词</translation>
    </message>
    <message>
        <source>Mark as a Verb</source>
        <translation>标为动词</translation>
    </message>
    <message>
        <source>Word Boundaries</source>
        <translation>词界</translation>
    </message>
    <message>
        <source>Remove My Corrections Here</source>
        <translation>清除此处的校订</translation>
    </message>
    <message>
        <source>no indicator</source>
        <translation>不是标志词</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>no English verb</source>
        <translation>没有对应的英语动词</translation>
    </message>
    <message>
        <source>Remove My Relation</source>
        <translation>清除我设定的关系</translation>
    </message>
    <message>
        <source>Split into {0} | {1}</source>
        <translation>拆分为 {0} | {1}</translation>
    </message>
    <message>
        <source>Join into {0}</source>
        <translation>合并为 {0}</translation>
    </message>
</context>
<context>
    <name>DataPanel</name>
    <message>
        <source>Built-in examples (model-labelled)</source>
        <translation>内置样例（由模型标注）</translation>
    </message>
    <message>
        <source>My corrections in the window</source>
        <translation>我在窗口中所做的校订</translation>
    </message>
    <message>
        <source>Files of examples</source>
        <translation>样例文件</translation>
    </message>
    <message>
        <source>Remove file</source>
        <translation>移除文件</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>无效行</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>JSON Lines, CSV or XLSX.</source>
        <translation>JSON Lines、CSV 或 XLSX。</translation>
    </message>
    <message>
        <source>Columns for relations: text, first, second, relation.</source>
        <translation>关系数据的列：text、first、second、relation。</translation>
    </message>
    <message>
        <source>Columns for tense: text, verb, tense.</source>
        <translation>时态数据的列：text、verb、tense。</translation>
    </message>
    <message>
        <source>Pairs: {0}. Corrections: {1}.</source>
        <translation>动词对 {0} 个，校订 {1} 处。</translation>
    </message>
    <message>
        <source>Verbs: {0}. Corrections: {1}.</source>
        <translation>动词 {0} 个，校订 {1} 处。</translation>
    </message>
    <message>
        <source>Bad rows, left out: {0}.</source>
        <translation>已略去无效行：{0}。</translation>
    </message>
    <message>
        <source>Choose files of labels</source>
        <translation>选择标注文件</translation>
    </message>
    <message>
        <source>Labelled examples</source>
        <translation>已标注的样例</translation>
    </message>
</context>
<context>
    <name>Documents</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add to This Job</source>
        <translation>添加到当前任务</translation>
    </message>
    <message>
        <source>A saved project is a whole job. Open it on its own.</source>
        <translation>已保存的项目是一个完整的任务，请单独打开。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>this folder holds no file that TempDesk reads</source>
        <translation>此文件夹中没有 TempDesk 能读取的文件</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Text and Word files (*.txt *.docx *.zh *.en);;All files (*)</source>
        <translation>文本和 Word 文件 (*.txt *.docx *.zh *.en);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open the Chinese</source>
        <translation>打开中文原文</translation>
    </message>
    <message>
        <source>Open Its Translation</source>
        <translation>打开对应的译文</translation>
    </message>
    <message>
        <source>Open a New Version of {0}</source>
        <translation>打开 {0} 的新版本</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>正在读取 {0}…</translation>
    </message>
    <message>
        <source>Aligning the sentences…</source>
        <translation>正在对齐句子…</translation>
    </message>
    <message>
        <source>{0} does not pair with its translation line by line, so it was aligned by sentence. Mend any slips with Merge ({1}) and Split ({2}).</source>
        <translation>{0} 与译文无法逐行对应，已改为按句对齐。如有错位，请用“合并”（{1}）和“拆分”（{2}）调整。</translation>
    </message>
    <message>
        <source>Read {0}.</source>
        <translation>已读取 {0}。</translation>
    </message>
    <message>
        <source>{0} goes to the next finding; {1} lists the keys.</source>
        <translation>按 {0} 转到下一处疑点，按 {1} 查看全部快捷键。</translation>
    </message>
    <message>
        <source>{0} × {1} (first at {2})</source>
        <translation>{0} × {1}（首见于 {2}）</translation>
    </message>
    <message>
        <source>Skipped {0}: {1}.</source>
        <translation>跳过 {0} 处：{1}。</translation>
    </message>
    <message>
        <source>The file has new English in {0} that you had edited. It stands; the inspector keeps yours.</source>
        <translation>您编辑过的句段中，有 {0}在文件里有了新译文。现以文件为准，您的译文保留在详情栏中。</translation>
    </message>
    <message>
        <source>Show Edited Segments</source>
        <translation>显示已编辑的句段</translation>
    </message>
    <message>
        <source>{0} more files could not be opened.</source>
        <translation>另有 {0} 个文件无法打开。</translation>
    </message>
    <message>
        <source>Copy the List</source>
        <translation>复制列表</translation>
    </message>
    <message>
        <source>Import Options…</source>
        <translation>导入选项…</translation>
    </message>
    <message>
        <source>{0} has changed on disk. Your decisions will follow their segments into the new version.</source>
        <translation>{0} 在磁盘上已有改动。您的处理记录将随各句段转入新版本。</translation>
    </message>
    <message>
        <source>Reload and Re-check</source>
        <translation>重新载入并检查</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>TempDesk project</source>
        <translation>TempDesk 项目</translation>
    </message>
    <message>
        <source>All that TempDesk reads</source>
        <translation>所有支持的文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>DriftStrip</name>
    <message>
        <source>Tenses through the whole document</source>
        <translation>全文时态分布</translation>
    </message>
    <message>
        <source>The tenses suggested for the Chinese, and those of the English, from start to end.</source>
        <translation>从头到尾，按原文建议的时态与译文实际使用的时态。</translation>
    </message>
    <message>
        <source>Segment {0}</source>
        <translation>句段 {0}</translation>
    </message>
    <message>
        <source>Chinese: {0}</source>
        <translation>原文：{0}</translation>
    </message>
    <message>
        <source>English: {0}</source>
        <translation>译文：{0}</translation>
    </message>
    <message>
        <source>no tense</source>
        <translation>无时态</translation>
    </message>
    <message>
        <source>The commonest tense differs here.</source>
        <translation>此处两者的主要时态不同。</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>已经, or a pair such as 一…就</source>
        <translation>已经，或“一…就”这样的配对格式</translation>
    </message>
    <message>
        <source>none: a look-alike</source>
        <translation>无：仅同形</translation>
    </message>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>The encoder may overrule this row</source>
        <translation>允许编码器推翻此条</translation>
    </message>
    <message>
        <source>What the word says about time, aspect or its clause</source>
        <translation>该词在时间、体或小句关系上表达的意义</translation>
    </message>
    <message>
        <source>Conditions such as prev=verb|了 tag!=NN. The places are tag, prev, host, next, earlier, later and sentence. A form’s first row whose conditions hold decides.</source>
        <translation>条件的写法如 prev=verb|了 tag!=NN。可用的位置有 tag、prev、host、next、earlier、later 和 sentence。同一词形以第一个满足条件的条目为准。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>词形</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>英文释义</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>ExperimentsView</name>
    <message>
        <source>Run the paper&apos;s experiments</source>
        <translation>运行论文中的实验</translation>
    </message>
    <message>
        <source>Kappa between label files…</source>
        <translation>计算标注文件间的 Kappa…</translation>
    </message>
    <message>
        <source>Save as text, CSV and SVG…</source>
        <translation>保存为文本、CSV 和 SVG…</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rerun Cao et al.&apos;s experiments on relations, or Ye and Zhang&apos;s on tense, with the data and seed chosen on the left. For kappa, choose one file of labels for each person.</source>
        <translation>用左侧选定的数据和随机种子，重做 Cao 等人的时间关系实验或 Ye 和 Zhang 的时态实验。计算 Kappa 时，请为每位标注者各选一个标注文件。</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>{0} analysis</source>
        <translation>{0} 分析结果</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Export the Analysis</source>
        <translation>导出分析结果</translation>
    </message>
    <message>
        <source>{0} will be saved when the analysis is finished</source>
        <translation>分析完毕后将保存 {0}</translation>
    </message>
    <message>
        <source>Save as a Table</source>
        <translation>保存为表格</translation>
    </message>
    <message>
        <source>was not saved, since segments without an analysis would be missing: {0}</source>
        <translation>未保存，否则会缺少未能分析的句段：{0}</translation>
    </message>
    <message>
        <source>Saving {0}…</source>
        <translation>正在保存 {0}…</translation>
    </message>
    <message>
        <source>Saved {0}</source>
        <translation>已保存 {0}</translation>
    </message>
    <message>
        <source>was not saved, since the open documents changed</source>
        <translation>未保存，因为打开的文档已有变动</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>In this context, {0} reads as past</source>
        <translation>从上下文看，{0} 说的是过去</translation>
    </message>
    <message>
        <source>In this context, {0} reads as present</source>
        <translation>从上下文看，{0} 说的是现在</translation>
    </message>
    <message>
        <source>In this context, {0} reads as future</source>
        <translation>从上下文看，{0} 说的是将来</translation>
    </message>
    <message>
        <source>Past time, but no past tense</source>
        <translation>过去的时间未用过去时</translation>
    </message>
    <message>
        <source>A time such as 去年 or “yesterday” dates a verb that is in the present or the future.</source>
        <translation>动词带有“去年”“yesterday”之类的时间，却用了现在时或将来时。</translation>
    </message>
    <message>
        <source>Finished event in the present</source>
        <translation>已完成的事件用了现在时</translation>
    </message>
    <message>
        <source>了, 过, 已 or 曾 marks an event as over, and its verb is in the present or the future.</source>
        <translation>“了”“过”“已”“曾”表明事件已经结束，动词却用了现在时或将来时。</translation>
    </message>
    <message>
        <source>Present perfect with a finished time</source>
        <translation>现在完成时与过去时间连用</translation>
    </message>
    <message>
        <source>“Has opened last year”: a time that is over takes the simple past.</source>
        <translation>如“has opened last year”：时间已经过去，应当用一般过去时。</translation>
    </message>
    <message>
        <source>“Since” without a perfect</source>
        <translation>“since”未配完成时</translation>
    </message>
    <message>
        <source>A time that runs up to now, such as 以来 or “since 2019”, takes the perfect.</source>
        <translation>“以来”“since 2019”这类延续到现在的时间，应当用完成时。</translation>
    </message>
    <message>
        <source>Future event in the past</source>
        <translation>将来的事件用了过去时</translation>
    </message>
    <message>
        <source>将, 预计 or a coming date puts an event in the future, and its verb is in the past or the present.</source>
        <translation>“将”“预计”或未来的日期表明事件尚未发生，动词却用了过去时或现在时。</translation>
    </message>
    <message>
        <source>Present state in the past</source>
        <translation>现在的状态用了过去时</translation>
    </message>
    <message>
        <source>目前, 每天 or “currently” says that it holds now, and its verb is in the past.</source>
        <translation>“目前”“每天”或“currently”表明情况现在仍然成立，动词却用了过去时。</translation>
    </message>
    <message>
        <source>No one word decides, but the context asks for another tense, as for a standing truth.</source>
        <translation>没有哪个词起决定作用，但上下文需要另一种时态，例如陈述一贯成立的事实时。</translation>
    </message>
    <message>
        <source>Joined verbs in different tenses</source>
        <translation>并列动词时态不一</translation>
    </message>
    <message>
        <source>Verbs that are joined by “and” and share their time part in tense.</source>
        <translation>由“and”连接、时间相同的动词用了不同的时态。</translation>
    </message>
    <message>
        <source>Past event as a command</source>
        <translation>过去的事件成了命令</translation>
    </message>
    <message>
        <source>A past clause without a subject has become an imperative.</source>
        <translation>叙述过去的无主语小句被译成了祈使句。</translation>
    </message>
    <message>
        <source>Tenses against the order of events</source>
        <translation>时态与事件顺序矛盾</translation>
    </message>
    <message>
        <source>A verb in the present or the future tells of something before, or during, a past event.</source>
        <translation>现在时或将来时的动词，讲的却是过去某事之前或期间的事。</translation>
    </message>
    <message>
        <source>Slip in the narration</source>
        <translation>叙述时态不一致</translation>
    </message>
    <message>
        <source>Outside quotations, a verb leaves the tense in which the text is told.</source>
        <translation>在引语之外，动词偏离了全篇的叙述时态。</translation>
    </message>
    <message>
        <source>Unlikely tense</source>
        <translation>时态可疑</translation>
    </message>
    <message>
        <source>Against your correction</source>
        <translation>与您的校订不符</translation>
    </message>
    <message>
        <source>The English is in another tense than the one that you chose for the Chinese verb.</source>
        <translation>译文的时态与您为汉语动词选定的不同。</translation>
    </message>
    <message>
        <source>“{0}” is joined to “{1}”, and nothing in the Chinese changes the time</source>
        <translation>“{0}”与“{1}”并列，而原文中时间并无变化</translation>
    </message>
    <message>
        <source>“{0}” ties “{1}” to “{2}”, which is in the past</source>
        <translation>“{0}”把“{1}”与过去时的“{2}”联系在一起</translation>
    </message>
    <message>
        <source>“{0}” depends on “{1}”, which is in the past</source>
        <translation>“{0}”从属于过去时的“{1}”</translation>
    </message>
    <message>
        <source>{0} happens before {1}, and “{2}” is in the past</source>
        <translation>{0} 发生在 {1} 之前，而“{2}”是过去时</translation>
    </message>
    <message>
        <source>{0} puts {1} in the past</source>
        <translation>{0} 表明 {1} 发生在过去</translation>
    </message>
    <message>
        <source>{0}, in the sentence before, puts {1} in the past</source>
        <translation>上一句中的 {0} 表明 {1} 发生在过去</translation>
    </message>
    <message>
        <source>{0} is a finished time, so {1} takes the past and not the present perfect</source>
        <translation>{0} 是已经过去的时间，所以 {1} 应当用过去时，而非现在完成时</translation>
    </message>
    <message>
        <source>{0} runs up to now, so {1} takes the present perfect</source>
        <translation>{0} 一直延续到现在，所以 {1} 应当用现在完成时</translation>
    </message>
    <message>
        <source>{0} puts {1} in the future</source>
        <translation>{0} 表明 {1} 发生在将来</translation>
    </message>
    <message>
        <source>{0} puts {1} in the present</source>
        <translation>{0} 表明 {1} 说的是现在</translation>
    </message>
    <message>
        <source>{0} marks {1} as finished</source>
        <translation>{0} 表明 {1} 已经完成</translation>
    </message>
    <message>
        <source>{0} denies {1} in the past</source>
        <translation>{0} 表明 {1} 在过去没有发生</translation>
    </message>
    <message>
        <source>{0} tells what someone did, but “{1}” reads as a command</source>
        <translation>{0} 叙述的是某人做过的事，“{1}”读起来却是命令</translation>
    </message>
    <message>
        <source>The narration is in the past, and “{0}” stands outside any quotation</source>
        <translation>全篇用过去时叙述，而“{0}”不在引语之中</translation>
    </message>
    <message>
        <source>You set this narration in the past, and “{0}” leaves it</source>
        <translation>您已将叙述时态设为过去时，“{0}”与之不符</translation>
    </message>
    <message>
        <source>You set this narration in the present, and “{0}” leaves it</source>
        <translation>您已将叙述时态设为现在时，“{0}”与之不符</translation>
    </message>
    <message>
        <source>You set this narration in the future, and “{0}” leaves it</source>
        <translation>您已将叙述时态设为将来时，“{0}”与之不符</translation>
    </message>
    <message>
        <source>You chose another tense for {0} than that of “{1}”</source>
        <translation>您为 {0} 选定的时态与“{1}”不同</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>审慎</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>全面</translation>
    </message>
    <message>
        <source>On real machine translation, this sensitivity finds about {0} of the tense errors ({2} outside fiction), and about {1} of its findings ({3}) are errors. A clean result is no guarantee.</source>
        <translation>在真实的机器译文上，此灵敏度约能查出 {0} 的时态错误（小说以外为 {2}），所报疑点约有 {1}（{3}）确为错误。未报疑点不等于没有错误。</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>改正</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>可能性</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>There is no English to check. Open a text with its translation.</source>
        <translation>没有可检查的英文。请打开带译文的文本。</translation>
    </message>
    <message>
        <source>No findings so far.</source>
        <translation>暂未发现疑点。</translation>
    </message>
    <message>
        <source>No open findings. “Next” now leads to the riskiest segments that you have not read.</source>
        <translation>没有未处理的疑点。“下一处疑点”将转到您尚未读过且风险最高的句段。</translation>
    </message>
</context>
<context>
    <name>Glosses</name>
    <message>
        <source>Part of speech</source>
        <translation>词性</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>标志词</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>体</translation>
    </message>
    <message>
        <source>Event class</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Position 1: before the first event</source>
        <translation>位置 1：在第一个事件之前</translation>
    </message>
    <message>
        <source>Position 2: between the events, belonging to the first</source>
        <translation>位置 2：在两个事件之间，属于第一个</translation>
    </message>
    <message>
        <source>Position 3: between the events, belonging to the second</source>
        <translation>位置 3：在两个事件之间，属于第二个</translation>
    </message>
    <message>
        <source>Position 4: after the second event</source>
        <translation>位置 4：在第二个事件之后</translation>
    </message>
    <message>
        <source>not a verb</source>
        <translation>不是动词</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>时体标记</translation>
    </message>
    <message>
        <source>connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副词</translation>
    </message>
    <message>
        <source>aspect particle</source>
        <translation>动态助词</translation>
    </message>
    <message>
        <source>把 or 将 before an object</source>
        <translation>处置式的“把”“将”</translation>
    </message>
    <message>
        <source>coordinating conjunction</source>
        <translation>并列连词</translation>
    </message>
    <message>
        <source>cardinal number</source>
        <translation>基数词</translation>
    </message>
    <message>
        <source>subordinating conjunction</source>
        <translation>从属连词</translation>
    </message>
    <message>
        <source>的 after a clause</source>
        <translation>小句后的“的”</translation>
    </message>
    <message>
        <source>genitive 的</source>
        <translation>表领属的“的”</translation>
    </message>
    <message>
        <source>resultative 得</source>
        <translation>引出补语的“得”</translation>
    </message>
    <message>
        <source>adverbial 地</source>
        <translation>状语后的“地”</translation>
    </message>
    <message>
        <source>determiner</source>
        <translation>限定词</translation>
    </message>
    <message>
        <source>等, and so on</source>
        <translation>“等”“等等”</translation>
    </message>
    <message>
        <source>foreign word</source>
        <translation>外文词</translation>
    </message>
    <message>
        <source>interjection</source>
        <translation>叹词</translation>
    </message>
    <message>
        <source>noun modifier</source>
        <translation>名词修饰语</translation>
    </message>
    <message>
        <source>被 with an agent</source>
        <translation>带施事的“被”</translation>
    </message>
    <message>
        <source>localiser</source>
        <translation>方位词</translation>
    </message>
    <message>
        <source>measure word</source>
        <translation>量词</translation>
    </message>
    <message>
        <source>other particle</source>
        <translation>其他助词</translation>
    </message>
    <message>
        <source>common noun</source>
        <translation>普通名词</translation>
    </message>
    <message>
        <source>proper noun</source>
        <translation>专有名词</translation>
    </message>
    <message>
        <source>temporal noun</source>
        <translation>时间名词</translation>
    </message>
    <message>
        <source>ordinal number</source>
        <translation>序数词</translation>
    </message>
    <message>
        <source>onomatopoeia</source>
        <translation>拟声词</translation>
    </message>
    <message>
        <source>preposition</source>
        <translation>介词</translation>
    </message>
    <message>
        <source>pronoun</source>
        <translation>代词</translation>
    </message>
    <message>
        <source>被 without an agent</source>
        <translation>不带施事的“被”</translation>
    </message>
    <message>
        <source>sentence-final particle</source>
        <translation>句末语气词</translation>
    </message>
    <message>
        <source>predicative adjective</source>
        <translation>谓语形容词</translation>
    </message>
    <message>
        <source>copula</source>
        <translation>系词</translation>
    </message>
    <message>
        <source>有 as the main verb</source>
        <translation>作主要动词的“有”</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>Click to join: {0}</source>
        <translation>单击合并为：{0}</translation>
    </message>
    <message>
        <source>Click to split: {0} | {1}</source>
        <translation>单击拆分为：{0} | {1}</translation>
    </message>
    <message>
        <source>your correction</source>
        <translation>您的校订</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Chinese</source>
        <translation>中文原文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文译文</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>句段</translation>
    </message>
    <message>
        <source>No segment matches. Esc shows them all.</source>
        <translation>没有符合条件的句段。按 Esc 显示全部。</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Share of the row</source>
        <translation>行百分比</translation>
    </message>
    <message>
        <source>Share of the column</source>
        <translation>列百分比</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中数</translation>
    </message>
    <message>
        <source>Per {0} words</source>
        <translation>每 {0} 词</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档数</translation>
    </message>
    <message>
        <source>Adjusted residual</source>
        <translation>调整残差</translation>
    </message>
    <message>
        <source>Click for the examples.</source>
        <translation>单击查看例句。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Save as an Image</source>
        <translation>保存为图片</translation>
    </message>
    <message>
        <source>Saved {0}</source>
        <translation>已保存 {0}</translation>
    </message>
    <message>
        <source>an image&apos;s name must end in .svg or .png</source>
        <translation>图片的文件名必须以 .svg 或 .png 结尾</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import {0}</source>
        <translation>导入 {0}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>What will be opened</source>
        <translation>将要打开的内容</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Encoding of the other file</source>
        <translation>另一文件的编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>All</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Chinese, then its English</source>
        <translation>先中文，后英文</translation>
    </message>
    <message>
        <source>English, then its Chinese</source>
        <translation>先英文，后中文</translation>
    </message>
    <message>
        <source>Columns parted by tabs</source>
        <translation>以制表符分列</translation>
    </message>
    <message>
        <source>Chinese alone</source>
        <translation>仅有中文</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>排列方式</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Chinese column</source>
        <translation>中文列</translation>
    </message>
    <message>
        <source>English column</source>
        <translation>英文列</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
</context>
<context>
    <name>IndicatorsPage</name>
    <message>
        <source>Search forms and glosses</source>
        <translation>搜索词形和释义</translation>
    </message>
    <message>
        <source>Search the lexicon</source>
        <translation>搜索词表</translation>
    </message>
    <message>
        <source>Only mine</source>
        <translation>只看我的</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>词形</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>英文释义</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>标志词</translation>
    </message>
    <message>
        <source>Save Row</source>
        <translation>保存条目</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Go back to the built-in rows</source>
        <translation>恢复为内置条目</translation>
    </message>
    <message>
        <source>Discard these edits</source>
        <translation>放弃这些修改</translation>
    </message>
    <message>
        <source>New Row</source>
        <translation>新建条目</translation>
    </message>
    <message>
        <source>No row matches. Fill in the fields to add one.</source>
        <translation>没有匹配的条目。填写各栏即可添加。</translation>
    </message>
    <message>
        <source>Row {0} of {1} for {2}</source>
        <translation>“{2}”的第 {0} 条，共 {1} 条</translation>
    </message>
    <message>
        <source>New row</source>
        <translation>新条目</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>时体标记</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>you</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
</context>
<context>
    <name>Inquiry</name>
    <message>
        <source>So far: {0} of {1} segments.</source>
        <translation>已检索 {0} 个句段，共 {1} 个。</translation>
    </message>
    <message>
        <source>No hits yet; the analysis is not finished.</source>
        <translation>暂无命中；分析尚未完成。</translation>
    </message>
    <message>
        <source>No hits in the Chinese. To search the translation, choose “English” beside the query.</source>
        <translation>原文中没有命中。要检索译文，请在检索框旁选择“英文”。</translation>
    </message>
    <message>
        <source>No hits as a whole word. *{0}* finds it inside words too.</source>
        <translation>按整词没有命中。用 *{0}* 可同时检索词的内部。</translation>
    </message>
    <message>
        <source>No hits.</source>
        <translation>没有命中。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Comment</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Comment ({0})</source>
        <translation>批注（{0}）</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>详情栏</translation>
    </message>
    <message>
        <source>How likely this is to be an error</source>
        <translation>此处确为错误的可能性</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Fix all {0} in this passage…</source>
        <translation>改正本语段的全部 {0} 处…</translation>
    </message>
    <message>
        <source>The Chinese alone suggests another tense. That is often no error.</source>
        <translation>单看原文，模型会建议另一种时态，但这往往并非错误。</translation>
    </message>
    <message>
        <source>Put in another form…</source>
        <translation>改用其他时体形式…</translation>
    </message>
    <message>
        <source>risk {0}</source>
        <translation>风险 {0}</translation>
    </message>
    <message>
        <source>Segment {0}</source>
        <translation>句段 {0}</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>You changed: {0}</source>
        <translation>您的修改：{0}</translation>
    </message>
    <message>
        <source>Restore the file&apos;s English</source>
        <translation>恢复为文件中的译文</translation>
    </message>
    <message>
        <source>Fix its repeats too ({0})</source>
        <translation>一并改正重复句段（{0}）</translation>
    </message>
    <message>
        <source>Before the file changed, you had: {0}</source>
        <translation>文件改动前，您的译文是：{0}</translation>
    </message>
    <message>
        <source>Use mine again</source>
        <translation>改回我的译文</translation>
    </message>
    <message>
        <source>Dismissed: {0}</source>
        <translation>已忽略：{0}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>{0} segment</source>
        <translation>{0} 个句段</translation>
    </message>
    <message>
        <source>{0} segments</source>
        <translation>{0} 个句段</translation>
    </message>
    <message>
        <source>{0} finding</source>
        <translation>{0} 处疑点</translation>
    </message>
    <message>
        <source>{0} findings</source>
        <translation>{0} 处疑点</translation>
    </message>
    <message>
        <source>past</source>
        <translation>过去</translation>
    </message>
    <message>
        <source>present</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>future</source>
        <translation>将来</translation>
    </message>
    <message>
        <source>simple present</source>
        <translation>一般现在时</translation>
    </message>
    <message>
        <source>present progressive</source>
        <translation>现在进行时</translation>
    </message>
    <message>
        <source>present perfect</source>
        <translation>现在完成时</translation>
    </message>
    <message>
        <source>present perfect progressive</source>
        <translation>现在完成进行时</translation>
    </message>
    <message>
        <source>simple past</source>
        <translation>一般过去时</translation>
    </message>
    <message>
        <source>past progressive</source>
        <translation>过去进行时</translation>
    </message>
    <message>
        <source>past perfect</source>
        <translation>过去完成时</translation>
    </message>
    <message>
        <source>past perfect progressive</source>
        <translation>过去完成进行时</translation>
    </message>
    <message>
        <source>simple future</source>
        <translation>一般将来时</translation>
    </message>
    <message>
        <source>future progressive</source>
        <translation>将来进行时</translation>
    </message>
    <message>
        <source>future perfect</source>
        <translation>将来完成时</translation>
    </message>
    <message>
        <source>future perfect progressive</source>
        <translation>将来完成进行时</translation>
    </message>
    <message>
        <source>future in the past</source>
        <translation>过去将来时</translation>
    </message>
    <message>
        <source>modal</source>
        <translation>情态形式</translation>
    </message>
    <message>
        <source>imperative</source>
        <translation>祈使式</translation>
    </message>
    <message>
        <source>non-finite</source>
        <translation>非谓语</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>process</source>
        <translation>过程</translation>
    </message>
    <message>
        <source>developing</source>
        <translation>渐成</translation>
    </message>
    <message>
        <source>punctual</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>speech verb</source>
        <translation>言说动词</translation>
    </message>
    <message>
        <source>trend verb</source>
        <translation>趋向动词</translation>
    </message>
    <message>
        <source>preposition</source>
        <translation>介词</translation>
    </message>
    <message>
        <source>position word</source>
        <translation>方位词</translation>
    </message>
    <message>
        <source>verb with a verb object</source>
        <translation>谓宾动词</translation>
    </message>
    <message>
        <source>modal verb</source>
        <translation>能愿动词</translation>
    </message>
    <message>
        <source>causal verb</source>
        <translation>致使动词</translation>
    </message>
    <message>
        <source>conjunction</source>
        <translation>连词</translation>
    </message>
    <message>
        <source>auxiliary word</source>
        <translation>助词</translation>
    </message>
    <message>
        <source>time word</source>
        <translation>时间词</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副词</translation>
    </message>
    <message>
        <source>tense or aspect marker</source>
        <translation>时体标记</translation>
    </message>
    <message>
        <source>connective</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>verbal 了</source>
        <translation>词尾“了”</translation>
    </message>
    <message>
        <source>sentence-final 了</source>
        <translation>句末“了”</translation>
    </message>
    <message>
        <source>both kinds of 了</source>
        <translation>双“了”</translation>
    </message>
    <message>
        <source>过</source>
        <translation>过</translation>
    </message>
    <message>
        <source>着</source>
        <translation>着</translation>
    </message>
    <message>
        <source>在</source>
        <translation>在</translation>
    </message>
    <message>
        <source>main clause</source>
        <translation>主句</translation>
    </message>
    <message>
        <source>adjunct clause</source>
        <translation>状语小句</translation>
    </message>
    <message>
        <source>relative clause</source>
        <translation>关系小句</translation>
    </message>
    <message>
        <source>complement clause</source>
        <translation>宾语小句</translation>
    </message>
    <message>
        <source>before</source>
        <translation>先于</translation>
    </message>
    <message>
        <source>after</source>
        <translation>后于</translation>
    </message>
    <message>
        <source>meets</source>
        <translation>紧邻在前</translation>
    </message>
    <message>
        <source>met by</source>
        <translation>紧邻在后</translation>
    </message>
    <message>
        <source>overlaps</source>
        <translation>交叠在前</translation>
    </message>
    <message>
        <source>overlapped by</source>
        <translation>交叠在后</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>同始先终</translation>
    </message>
    <message>
        <source>started by</source>
        <translation>同始后终</translation>
    </message>
    <message>
        <source>during</source>
        <translation>包含于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>finishes</source>
        <translation>后始同终</translation>
    </message>
    <message>
        <source>finished by</source>
        <translation>先始同终</translation>
    </message>
    <message>
        <source>same as</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>{0} is over before {1} begins</source>
        <translation>“{0}”结束之后，“{1}”才开始</translation>
    </message>
    <message>
        <source>{0} begins after {1} is over</source>
        <translation>“{0}”在“{1}”结束之后才开始</translation>
    </message>
    <message>
        <source>{1} begins just as {0} ends</source>
        <translation>“{0}”一结束，“{1}”就开始</translation>
    </message>
    <message>
        <source>{0} begins just as {1} ends</source>
        <translation>“{1}”一结束，“{0}”就开始</translation>
    </message>
    <message>
        <source>{1} begins during {0}, and outlasts it</source>
        <translation>“{1}”在“{0}”期间开始，且结束得更晚</translation>
    </message>
    <message>
        <source>{0} begins during {1}, and outlasts it</source>
        <translation>“{0}”在“{1}”期间开始，且结束得更晚</translation>
    </message>
    <message>
        <source>{0} and {1} begin together, and {1} lasts longer</source>
        <translation>“{0}”与“{1}”同时开始，“{1}”持续得更久</translation>
    </message>
    <message>
        <source>{0} and {1} begin together, and {0} lasts longer</source>
        <translation>“{0}”与“{1}”同时开始，“{0}”持续得更久</translation>
    </message>
    <message>
        <source>{0} happens during {1}</source>
        <translation>“{0}”发生在“{1}”期间</translation>
    </message>
    <message>
        <source>{1} happens during {0}</source>
        <translation>“{1}”发生在“{0}”期间</translation>
    </message>
    <message>
        <source>{0} and {1} end together, and {1} began earlier</source>
        <translation>“{0}”与“{1}”同时结束，“{1}”开始得更早</translation>
    </message>
    <message>
        <source>{0} and {1} end together, and {0} began earlier</source>
        <translation>“{0}”与“{1}”同时结束，“{0}”开始得更早</translation>
    </message>
    <message>
        <source>{0} and {1} happen at the same time</source>
        <translation>“{0}”与“{1}”同时发生</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>&amp;Language / 语言</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>unsure?</source>
        <translation>不确定?</translation>
    </message>
    <message>
        <source>finding</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>您的修改</translation>
    </message>
</context>
<context>
    <name>LexiconDialog</name>
    <message>
        <source>Lexicon and User Dictionary</source>
        <translation>词表与用户词典</translation>
    </message>
    <message>
        <source>User dictionary</source>
        <translation>用户词典</translation>
    </message>
    <message>
        <source>One word on each line</source>
        <translation>每行一个词</translation>
    </message>
    <message>
        <source>Save Words</source>
        <translation>保存词语</translation>
    </message>
    <message>
        <source>Each of these is kept whole, as one word: names, terms and idioms.</source>
        <translation>这里的人名地名、术语和成语等，分词时各作为一个整词。</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>标志词</translation>
    </message>
    <message>
        <source>User Dictionary</source>
        <translation>用户词典</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>制表符分隔的表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本文件</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved {0}</source>
        <translation>已保存 {0}</translation>
    </message>
    <message>
        <source>Indicators: {0}. Changed by you: {1}. Words: {2}. Changes apply to every document.</source>
        <translation>标志词 {0} 个，其中您修改过 {1} 个；用户词 {2} 个。修改对所有文档生效。</translation>
    </message>
    <message>
        <source>Left out: {0}</source>
        <translation>已略去：{0}</translation>
    </message>
</context>
<context>
    <name>LinesModel</name>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>No Chinese font is installed, so Chinese text would show as boxes. Install one, such as Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu), and start TempDesk again.</source>
        <translation>系统未安装中文字体，中文会显示为方框。请安装一款中文字体，如 Noto Sans CJK（在 Debian 和 Ubuntu 上为 fonts-noto-cjk），然后重新启动 TempDesk。</translation>
    </message>
    <message>
        <source>Put in Another Form</source>
        <translation>改用其他时体形式</translation>
    </message>
    <message>
        <source>There is no segment {0}.</source>
        <translation>句段 {0} 不存在。</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>时间关系</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 及另外 {1} 个文档</translation>
    </message>
    <message>
        <source>Go to Segment</source>
        <translation>转到句段</translation>
    </message>
    <message>
        <source>Segment number:</source>
        <translation>句段编号：</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Analysing with {0}. Your decisions stay.</source>
        <translation>现改用 {0} 分析。您的处理记录保持不变。</translation>
    </message>
    <message>
        <source>the built-in model</source>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation>使用模型文件</translation>
    </message>
    <message>
        <source>TempDesk model</source>
        <translation>TempDesk 模型</translation>
    </message>
</context>
<context>
    <name>ModelsView</name>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>导出为文件…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Open documents are analysed again with the model that you use. Your decisions are kept.</source>
        <translation>已打开的文档将用所选模型重新分析。您的处理记录保持不变。</translation>
    </message>
    <message>
        <source>{0} (in use)</source>
        <translation>{0}（使用中）</translation>
    </message>
    <message>
        <source>The papers&apos; own: WSRG, and the CRF with 11 features</source>
        <translation>论文原版：WSRG 和 11 项特征的 CRF</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Something went wrong inside TempDesk. Your decisions are saved. The log has no text of yours.</source>
        <translation>TempDesk 内部出现错误。您的处理记录已保存，日志中不含您的任何文本。</translation>
    </message>
    <message>
        <source>Show the Log</source>
        <translation>查看日志</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>event classes</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>connectives</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>时体标记</translation>
    </message>
    <message>
        <source>context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>the encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>对数几率</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>PassageDialog</name>
    <message>
        <source>Fix the Passage</source>
        <translation>改正语段</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>改正</translation>
    </message>
    <message>
        <source>Put these verbs back in the {0}. One undo takes it all back.</source>
        <translation>将这些动词改回{0}时。撤销一次即可全部还原。</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Paste Text</source>
        <translation>粘贴文本</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Chinese alone, two columns from a spreadsheet, or alternating lines</source>
        <translation>可以是纯中文、表格中的两列，或中英文逐行交替的文本</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Its translation, if you have it apart</source>
        <translation>如果译文是单独的，请粘贴在这里</translation>
    </message>
    <message>
        <source>English (optional)</source>
        <translation>英文（可选）</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>QueryBar</name>
    <message>
        <source>Word or pattern, such as 了</source>
        <translation>词或检索式，如：了</translation>
    </message>
    <message>
        <source>已经|已 finds either word; 看* and *化 leave one end open.</source>
        <translation>已经|已 匹配其中任一个词；看* 和 *化 表示一端不限。</translation>
    </message>
    <message>
        <source>&lt;VV&gt; 了 is a verb and then 了; * alone is any one word.</source>
        <translation>&lt;VV&gt; 了 表示动词后接“了”；单独的 * 代表任意一个词。</translation>
    </message>
    <message>
        <source>一 … 就 allows a gap within the sentence.</source>
        <translation>一 … 就 允许两者在同一句内有间隔。</translation>
    </message>
    <message>
        <source>Expression, such as 已经.{1,4}了</source>
        <translation>正则表达式，如：已经.{1,4}了</translation>
    </message>
    <message>
        <source>It is matched in the Simplified text.</source>
        <translation>按转换为简体后的文本匹配。</translation>
    </message>
    <message>
        <source>Words, such as used to</source>
        <translation>英文词语，如：used to</translation>
    </message>
    <message>
        <source>will|shall finds either word; finish* leaves the end open.</source>
        <translation>will|shall 匹配其中任一个词；finish* 表示词尾不限。</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>检索式</translation>
    </message>
    <message>
        <source>How the query is read</source>
        <translation>检索方式</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Filter ▾</source>
        <translation>筛选 ▾</translation>
    </message>
    <message>
        <source>Compare ▾</source>
        <translation>对比 ▾</translation>
    </message>
    <message>
        <source>Set two translations of one source side by side, verb by verb.</source>
        <translation>将同一原文的两个译本按动词逐一对照。</translation>
    </message>
    <message>
        <source>With nothing typed, every verb is a hit.</source>
        <translation>不输入内容时，所有动词都算命中。</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>移除“{0}”</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Tenses</source>
        <translation>时态</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>时间关系</translation>
    </message>
    <message>
        <source>Event classes</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>What to ask about</source>
        <translation>核对的内容</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>句段</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>语境</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>可能性</translation>
    </message>
    <message>
        <source>The least certain cases</source>
        <translation>最没有把握的项目</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Least certain first. Answer with the number keys. Each answer is kept as your correction.</source>
        <translation>把握最小的排在最前。请按数字键作答，每个答案都会记为您的校订。</translation>
    </message>
    <message>
        <source>Looking for uncertain cases…</source>
        <translation>正在查找没有把握的项目…</translation>
    </message>
    <message>
        <source>Nothing is left to ask.</source>
        <translation>已没有需要核对的项目。</translation>
    </message>
    <message>
        <source>{0} (suggested)</source>
        <translation>{0}（建议）</translation>
    </message>
</context>
<context>
    <name>Realigning</name>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
</context>
<context>
    <name>Reichenbach</name>
    <message>
        <source>E event · R reference time · S speech time</source>
        <translation>E 事件时间 · R 参照时间 · S 说话时间</translation>
    </message>
    <message>
        <source>This form has no tense, so no diagram.</source>
        <translation>此形式没有时态，因此没有图示。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>RelationCard</name>
    <message>
        <source>What each kind of evidence adds to the relation&apos;s log-odds</source>
        <translation>各类证据对该关系对数几率的贡献</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>您的校订</translation>
    </message>
    <message>
        <source>You set this relation.</source>
        <translation>此关系由您设定。</translation>
    </message>
    <message>
        <source>event classes</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Evidence: {0}</source>
        <translation>证据：{0}</translation>
    </message>
    <message>
        <source>only how common it is</source>
        <translation>仅凭该关系的常见程度</translation>
    </message>
</context>
<context>
    <name>RelationSettings</name>
    <message>
        <source>UG: ungrouped</source>
        <translation>UG：不分组</translation>
    </message>
    <message>
        <source>GFG: by grammar</source>
        <translation>GFG：按语法功能</translation>
    </message>
    <message>
        <source>SRG: by semantic role</source>
        <translation>SRG：按语义角色</translation>
    </message>
    <message>
        <source>Count the neural encoder as evidence</source>
        <translation>将神经编码器计入证据</translation>
    </message>
    <message>
        <source>Untick this for the paper&apos;s own models.</source>
        <translation>取消勾选即为论文原版模型。</translation>
    </message>
    <message>
        <source>Weight the evidence, by annealing</source>
        <translation>用模拟退火为证据加权</translation>
    </message>
    <message>
        <source>Final temperature</source>
        <translation>终止温度</translation>
    </message>
    <message>
        <source>Event classes</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Connectives</source>
        <translation>关联词</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>时体标记</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Folds (K)</source>
        <translation>折数（K）</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Cooling factor</source>
        <translation>降温系数</translation>
    </message>
    <message>
        <source>Moves a step</source>
        <translation>每步移动次数</translation>
    </message>
    <message>
        <source>Start point</source>
        <translation>起始点</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重启次数</translation>
    </message>
</context>
<context>
    <name>ResultView</name>
    <message>
        <source>Precision, recall and F</source>
        <translation>精确率、召回率和 F 值</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>The new model&apos;s answers</source>
        <translation>新模型的判断</translation>
    </message>
    <message>
        <source>The active model&apos;s answers</source>
        <translation>当前模型的判断</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>Click a cell of the matrix to see its examples.</source>
        <translation>单击矩阵中的单元格，查看相应的样例。</translation>
    </message>
    <message>
        <source>Name of the model</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>导出为文件…</translation>
    </message>
    <message>
        <source>New model (active model)</source>
        <translation>新模型（当前模型）</translation>
    </message>
    <message>
        <source>rows: labels; columns: answers</source>
        <translation>行：标注；列：判断</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>My relation model</source>
        <translation>我的关系模型</translation>
    </message>
    <message>
        <source>My tense model</source>
        <translation>我的时态模型</translation>
    </message>
    <message>
        <source>Trained, but not compared</source>
        <translation>已训练，但未作比较</translation>
    </message>
    <message>
        <source>Too few examples are new to both this model and the active one.</source>
        <translation>此模型和当前模型都没见过的样例太少。</translation>
    </message>
    <message>
        <source>Better than the active model</source>
        <translation>优于当前模型</translation>
    </message>
    <message>
        <source>Worse than the active model</source>
        <translation>不如当前模型</translation>
    </message>
    <message>
        <source>No clear difference from the active model</source>
        <translation>与当前模型无明显差异</translation>
    </message>
    <message>
        <source>Accuracy {0} against {1}, with 95% intervals. Error reduction: {2}.</source>
        <translation>准确率 {0}，当前模型为 {1}（附 95% 置信区间）。错误率降幅：{2}。</translation>
    </message>
    <message>
        <source>examples</source>
        <translation>样例数</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F 值</translation>
    </message>
    <message>
        <source>Pairs trained on: {0}.</source>
        <translation>训练所用动词对：{0} 个。</translation>
    </message>
    <message>
        <source>Verbs trained on: {0}.</source>
        <translation>训练所用动词：{0} 个。</translation>
    </message>
    <message>
        <source>Left out because the encoder trained on them: {0}.</source>
        <translation>因编码器已用于训练而略去：{0} 个。</translation>
    </message>
    <message>
        <source>Compared on {0} built-in examples that neither model trained on.</source>
        <translation>比较基于两个模型都未用于训练的 {0} 个内置样例。</translation>
    </message>
    <message>
        <source>Compared on {0} held-out examples that neither model trained on.</source>
        <translation>比较基于两个模型都未用于训练的 {0} 个留出样例。</translation>
    </message>
    <message>
        <source>Weights: event classes {0:.2f}, connectives {1:.2f}, markers {2:.2f}, encoder {3:.2f}.</source>
        <translation>权重：事件类型 {0:.2f}，关联词 {1:.2f}，时体标记 {2:.2f}，编码器 {3:.2f}。</translation>
    </message>
    <message>
        <source>Labelled {0}, answered {1}</source>
        <translation>标注为“{0}”，判断为“{1}”</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Undone: {0}</source>
        <translation>已撤销：{0}</translation>
    </message>
    <message>
        <source>Redone: {0}</source>
        <translation>已重做：{0}</translation>
    </message>
    <message>
        <source>No more findings after this. On to the riskiest segment you have not read.</source>
        <translation>后面没有疑点了。已转到您尚未读过且风险最高的句段。</translation>
    </message>
    <message>
        <source>Back at the first open finding.</source>
        <translation>已回到第一处未处理的疑点。</translation>
    </message>
    <message>
        <source>No finding is open, and you have read every analysed segment.</source>
        <translation>没有未处理的疑点，已分析的句段您也都读过了。</translation>
    </message>
    <message>
        <source>No earlier finding.</source>
        <translation>前面没有疑点了。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>改正</translation>
    </message>
    <message>
        <source>Fix Repeats</source>
        <translation>改正重复句段</translation>
    </message>
    <message>
        <source>Changed {0}.</source>
        <translation>已修改 {0}。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Dismiss All of a Kind</source>
        <translation>忽略同类疑点</translation>
    </message>
    <message>
        <source>Restore Findings</source>
        <translation>恢复疑点</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Unconfirm</source>
        <translation>取消确认</translation>
    </message>
    <message>
        <source>This segment is locked in its file, so it is read-only.</source>
        <translation>此句段在文件中已锁定，无法修改。</translation>
    </message>
    <message>
        <source>Restore English</source>
        <translation>恢复译文</translation>
    </message>
    <message>
        <source>Copied {0}.</source>
        <translation>已复制 {0}。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Your text could not be stored. It is on the clipboard.</source>
        <translation>您的文本未能保存，已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Fix Passage</source>
        <translation>改正语段</translation>
    </message>
    <message>
        <source>Fixed {0}.</source>
        <translation>已改正 {0}。</translation>
    </message>
    <message>
        <source>&amp;Undo {0}</source>
        <translation>撤销{0}(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo {0}</source>
        <translation>重做{0}(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{0} (reviewed)</source>
        <translation>{0}（已审校）</translation>
    </message>
    <message>
        <source>Save Translation As</source>
        <translation>译文另存为</translation>
    </message>
    <message>
        <source>Save the Translations in</source>
        <translation>选择保存译文的文件夹</translation>
    </message>
    <message>
        <source>This folder already has {0} of these files. Replace them?</source>
        <translation>此文件夹中已有 {0} 个同名文件。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Write your edits into the original? Undo will not reach back past this.</source>
        <translation>要将您的修改写入原文件吗？此前的操作将无法再撤销。</translation>
    </message>
    <message>
        <source>There is nothing to write yet.</source>
        <translation>还没有需要写入的内容。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>{0} report</source>
        <translation>{0} 报告</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;Web page (*.html)</source>
        <translation>Excel 工作簿 (*.xlsx);;网页 (*.html)</translation>
    </message>
    <message>
        <source>TempDesk project</source>
        <translation>TempDesk 项目</translation>
    </message>
    <message>
        <source>Save Project as One File</source>
        <translation>将项目保存为单个文件</translation>
    </message>
    <message>
        <source>The format cannot hold the status or comment of {0}.</source>
        <translation>此格式无法保存 {0}的状态或批注。</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>已保存 {0}。</translation>
    </message>
    <message>
        <source>Saved {0} files.</source>
        <translation>已保存 {0} 个文件。</translation>
    </message>
    <message>
        <source>Show the Folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>{0} is a document of this job. Choose another name.</source>
        <translation>{0} 是当前任务中的文档，请另取一个名称。</translation>
    </message>
</context>
<context>
    <name>SentenceLab</name>
    <message>
        <source>Sentence Lab</source>
        <translation>句子实验室</translation>
    </message>
    <message>
        <source>Chinese to analyse</source>
        <translation>要分析的中文</translation>
    </message>
    <message>
        <source>Type or paste Chinese</source>
        <translation>输入或粘贴中文</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认模型</translation>
    </message>
    <message>
        <source>Papers’</source>
        <translation>论文模型</translation>
    </message>
    <message>
        <source>Ye and Zhang’s CRF with their 11 features, and Cao et al.’s weighted Bayesian classifier</source>
        <translation>Ye 和 Zhang 采用 11 项特征的 CRF，以及 Cao 等人的加权贝叶斯分类器</translation>
    </message>
    <message>
        <source>Verb or pair</source>
        <translation>动词或动词对</translation>
    </message>
    <message>
        <source>The models side by side</source>
        <translation>模型对照</translation>
    </message>
    <message>
        <source>Reichenbach diagram</source>
        <translation>Reichenbach 图示</translation>
    </message>
    <message>
        <source>Evidence for the relation</source>
        <translation>该关系的证据</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Where the models differ</source>
        <translation>模型间的分歧</translation>
    </message>
    <message>
        <source>Tense</source>
        <translation>时态</translation>
    </message>
    <message>
        <source>reichenbach</source>
        <translation>Reichenbach 图示</translation>
    </message>
    <message>
        <source>Relation of A to B</source>
        <translation>A 对 B 的关系</translation>
    </message>
    <message>
        <source>relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Save image…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>See how a sentence places its events in time</source>
        <translation>看看句子如何安排事件的时间</translation>
    </message>
    <message>
        <source>The analysis follows as you type. Or start from one of these:</source>
        <translation>边输入边分析。也可以从下面的例句开始：</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>No verb was found.</source>
        <translation>未找到动词。</translation>
    </message>
    <message>
        <source>on {0} of {1}</source>
        <translation>{1} 项中有 {0} 项</translation>
    </message>
    <message>
        <source>they agree</source>
        <translation>没有分歧</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>您的模型</translation>
    </message>
    <message>
        <source>No verb yet.</source>
        <translation>还没有动词。</translation>
    </message>
    <message>
        <source>A relation needs two verbs.</source>
        <translation>有两个动词才能构成关系。</translation>
    </message>
    <message>
        <source>Only the first {0} characters are analysed here. For more, use File › Paste Text.</source>
        <translation>此处只分析前 {0} 个字符。更长的文本请用“文件 › 粘贴文本”。</translation>
    </message>
    <message>
        <source>Now click a second verb, to relate it to {0}.</source>
        <translation>再单击一个动词，查看它与“{0}”的关系。</translation>
    </message>
    <message>
        <source>Click a verb for its diagram, and any two for their relation.</source>
        <translation>单击一个动词可看图示，单击任意两个可看其关系。</translation>
    </message>
    <message>
        <source>Something went wrong. See the main window.</source>
        <translation>出现错误，请查看主窗口。</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>{0}. The built-in model is in use instead.</source>
        <translation>{0}。已改用内置模型。</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Relations</source>
        <translation>时间关系</translation>
    </message>
    <message>
        <source>Tense</source>
        <translation>时态</translation>
    </message>
    <message>
        <source>On top of the built-in model</source>
        <translation>在内置模型的基础上</translation>
    </message>
    <message>
        <source>From nothing</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>On top, your examples add to what the built-in model knows, and its features stay.</source>
        <translation>在内置模型的基础上训练时，您的样例会补充它已有的知识，特征保持不变。</translation>
    </message>
    <message>
        <source>From nothing, they are all that the model knows, and you choose its features.</source>
        <translation>从零开始时，模型只学习您的样例，特征由您选择。</translation>
    </message>
    <message>
        <source>Kept out of training, for the comparison. Never corrections.</source>
        <translation>这部分不参与训练，只用于比较。您的校订不会被留出。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练方式</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Previous or next segment</source>
        <translation>上一个或下一个句段</translation>
    </message>
    <message>
        <source>Previous or next verb</source>
        <translation>上一个或下一个动词</translation>
    </message>
    <message>
        <source>Select several segments</source>
        <translation>选择多个句段</translation>
    </message>
    <message>
        <source>Edit the English, or finish</source>
        <translation>开始或结束编辑译文</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Cancel an edit or a filter</source>
        <translation>取消编辑或筛选</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation>句段列表中</translation>
    </message>
    <message>
        <source>Take Another Suggestion</source>
        <translation>采纳其他建议</translation>
    </message>
</context>
<context>
    <name>SplitDialog</name>
    <message>
        <source>Split the Segment</source>
        <translation>拆分句段</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Put the cursor where the second segment begins, in each language. The second part is shaded.</source>
        <translation>请分别在原文和译文中，将光标放在第二个句段的开头。后一部分以底色标出。</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Counts</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>单元格显示的内容</translation>
    </message>
    <message>
        <source>Leave out unaligned</source>
        <translation>不计未对齐项</translation>
    </message>
    <message>
        <source>Count only the hits that have a value for rows and columns.</source>
        <translation>只统计行、列两个变量都有取值的命中项。</translation>
    </message>
    <message>
        <source>Heat Map as an Image…</source>
        <translation>热力图存为图片…</translation>
    </message>
    <message>
        <source>Plain Table as an Image…</source>
        <translation>普通表格存为图片…</translation>
    </message>
    <message>
        <source>Figures as a Spreadsheet…</source>
        <translation>数据存为电子表格…</translation>
    </message>
    <message>
        <source>Save ▾</source>
        <translation>保存 ▾</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>Query: {0}.</source>
        <translation>检索式：{0}。</translation>
    </message>
    <message>
        <source>Large figures: {0}. Small: {1}.</source>
        <translation>大号数字：{0}。小号数字：{1}。</translation>
    </message>
    <message>
        <source>Model {0}.</source>
        <translation>模型 {0}。</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>频数</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Progress of the analysis</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>Stopped at {0} of {1}</source>
        <translation>已停止：{0} / {1}</translation>
    </message>
    <message>
        <source>Analysing {0} of {1}</source>
        <translation>正在分析：{0} / {1}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>model: {0}</source>
        <translation>模型：{0}</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>{0} resolved</source>
        <translation>已处理 {0}</translation>
    </message>
    <message>
        <source>{0} edited</source>
        <translation>已编辑 {0}</translation>
    </message>
    <message>
        <source>{0} confirmed</source>
        <translation>已确认 {0}</translation>
    </message>
</context>
<context>
    <name>TenseSettings</name>
    <message>
        <source>The default</source>
        <translation>默认特征</translation>
    </message>
    <message>
        <source>The paper&apos;s 11</source>
        <translation>论文的 11 项</translation>
    </message>
    <message>
        <source>Those ticked</source>
        <translation>勾选的特征</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列单位</translation>
    </message>
    <message>
        <source>L1 regularisation</source>
        <translation>L1 正则化</translation>
    </message>
    <message>
        <source>L2 regularisation</source>
        <translation>L2 正则化</translation>
    </message>
    <message>
        <source>Tick at least one feature.</source>
        <translation>请至少勾选一项特征。</translation>
    </message>
    <message>
        <source>A time phrase in the sentence</source>
        <translation>句中有时间短语</translation>
    </message>
    <message>
        <source>In quoted speech</source>
        <translation>位于直接引语中</translation>
    </message>
    <message>
        <source>In a relative or complement clause</source>
        <translation>位于关系小句或宾语小句中</translation>
    </message>
    <message>
        <source>In a headline</source>
        <translation>位于标题中</translation>
    </message>
    <message>
        <source>Part of speech before</source>
        <translation>前一词的词性</translation>
    </message>
    <message>
        <source>The verb&apos;s part of speech</source>
        <translation>动词的词性</translation>
    </message>
    <message>
        <source>Part of speech after</source>
        <translation>后一词的词性</translation>
    </message>
    <message>
        <source>Followed by 了</source>
        <translation>后接“了”</translation>
    </message>
    <message>
        <source>Followed by 着</source>
        <translation>后接“着”</translation>
    </message>
    <message>
        <source>Followed by 过</source>
        <translation>后接“过”</translation>
    </message>
    <message>
        <source>A main verb</source>
        <translation>是主要动词</translation>
    </message>
    <message>
        <source>The verb itself</source>
        <translation>动词本身</translation>
    </message>
    <message>
        <source>Indicators in its clause</source>
        <translation>所在小句的标志词</translation>
    </message>
    <message>
        <source>Where time expressions point</source>
        <translation>时间表达的指向</translation>
    </message>
    <message>
        <source>Words of its clause</source>
        <translation>所在小句的词语</translation>
    </message>
    <message>
        <source>The neural encoder&apos;s opinion</source>
        <translation>神经编码器的判断</translation>
    </message>
    <message>
        <source>Narrative time</source>
        <translation>叙述时间</translation>
    </message>
</context>
<context>
    <name>TextBar</name>
    <message>
        <source>Date of the text</source>
        <translation>篇章日期</translation>
    </message>
    <message>
        <source>When the text was written: 2024-09-03, 2024-09 or 2024. Empty: from its dateline. A dash: unknown.</source>
        <translation>篇章的写作时间：2024-09-03、2024-09 或 2024。留空则取自电头；填短横线表示未知。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>叙述时态</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The tense in which the text is told</source>
        <translation>全篇叙述所用的时态</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>running text</source>
        <translation>连贯成篇</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>相互独立</translation>
    </message>
    <message>
        <source>Whether a segment is read with its neighbours</source>
        <translation>是否结合前后句段来理解</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>句段</translation>
    </message>
    <message>
        <source>{0} (dateline)</source>
        <translation>{0}（电头）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Set Date</source>
        <translation>设置日期</translation>
    </message>
    <message>
        <source>Set Narration</source>
        <translation>设置叙述时态</translation>
    </message>
    <message>
        <source>Mark Text Start</source>
        <translation>标记篇章起点</translation>
    </message>
    <message>
        <source>Set Context</source>
        <translation>设置上下文</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>No sure relation places this event.</source>
        <translation>没有可靠的关系能确定此事件的位置。</translation>
    </message>
    <message>
        <source>No sure relation connects it with {0}.</source>
        <translation>它与“{0}”之间没有可靠的关系。</translation>
    </message>
    <message>
        <source>Its relation to {0} is open: {1}.</source>
        <translation>它与“{0}”的关系未定：{1}。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Nearest {0} events</source>
        <translation>最近的 {0} 个事件</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Left out of the order, since it contradicts:</source>
        <translation>未参与排序，因为它与以下关系矛盾：</translation>
    </message>
    <message>
        <source>It follows from:</source>
        <translation>由以下关系推出：</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>您的校订</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>point</source>
        <translation>时点</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>order open</source>
        <translation>先后未定</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>矛盾</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>What the timeline covers</source>
        <translation>时间线的范围</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>语段</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选句段</translation>
    </message>
    <message>
        <source>Trust {0}</source>
        <translation>采信 {0}</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>How probable a relation must be to order its events</source>
        <translation>关系的概率达到多少才用于给事件排序</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推导关系</translation>
    </message>
    <message>
        <source>Show the links that follow from two others</source>
        <translation>显示由另外两个关系推出的关系</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Save image…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Only the order means anything, not the lengths. Each grey band has a time of its own.</source>
        <translation>图中只有先后顺序有意义，长短没有意义。每条灰色带各有自己的时间轴。</translation>
    </message>
    <message>
        <source>Click a relation to correct it.</source>
        <translation>单击关系即可校订。</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>There is no verb here, and so no event to place in time.</source>
        <translation>此处没有动词，也就没有可排入时间线的事件。</translation>
    </message>
    <message>
        <source>The timeline appears once the passage is analysed.</source>
        <translation>语段分析完毕后，此处显示时间线。</translation>
    </message>
    <message>
        <source>“{0}” contradicts: {1}</source>
        <translation>“{0}”与以下关系矛盾：{1}</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>{0} · {1:.0%} right</source>
        <translation>{0} · {1:.0%} 属实</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>下一处疑点</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审校</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>TrainingDialog</name>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose the data and the settings, then press Train.</source>
        <translation>选好数据和设置后，单击“训练”。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>无效行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancelled. The active model is unchanged.</source>
        <translation>已取消。当前模型没有改动。</translation>
    </message>
    <message>
        <source>Reading the examples…</source>
        <translation>正在读取样例…</translation>
    </message>
    <message>
        <source>Analysing the Chinese…</source>
        <translation>正在分析中文…</translation>
    </message>
    <message>
        <source>Annealing the weights…</source>
        <translation>正在用模拟退火求权重…</translation>
    </message>
    <message>
        <source>Training the CRF…</source>
        <translation>正在训练 CRF…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The run failed unexpectedly; the log has the details. Nothing was changed.</source>
        <translation>运行意外失败，详情见日志。未作任何改动。</translation>
    </message>
    <message>
        <source>Saved as “{0}”.</source>
        <translation>已保存为“{0}”。</translation>
    </message>
    <message>
        <source>Now in use: {0}</source>
        <translation>现在使用：{0}</translation>
    </message>
    <message>
        <source>Share the model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Choose a folder for the results</source>
        <translation>选择保存结果的文件夹</translation>
    </message>
    <message>
        <source>Saved in “{0}”.</source>
        <translation>已保存到“{0}”。</translation>
    </message>
    <message>
        <source>TempDesk models</source>
        <translation>TempDesk 模型</translation>
    </message>
</context>
<context>
    <name>ValuesMenu</name>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>No hits</source>
        <translation>没有命中</translation>
    </message>
    <message>
        <source>All but Those Ticked</source>
        <translation>排除勾选项</translation>
    </message>
</context>
<context>
    <name>VerbSection</name>
    <message>
        <source>The points of probability that the suggested tense loses when a word is hidden</source>
        <translation>遮住某个词后，建议时态的概率下降的百分点</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>{0} (unsure)</source>
        <translation>{0}（不确定）</translation>
    </message>
    <message>
        <source>{0} (your correction)</source>
        <translation>{0}（您的校订）</translation>
    </message>
    <message>
        <source>{0}, or else {1}</source>
        <translation>{0}，否则用{1}时</translation>
    </message>
    <message>
        <source>no phrase found</source>
        <translation>未找到对应短语</translation>
    </message>
    <message>
        <source>{0}
No Chinese verb was matched with this phrase.</source>
        <translation>{0}
没有与此短语对应的汉语动词。</translation>
    </message>
    <message>
        <source>No Chinese verb here.</source>
        <translation>此处没有汉语动词。</translation>
    </message>
    <message>
        <source>This segment could not be analysed.</source>
        <translation>无法分析此句段。</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>no single word decides it</source>
        <translation>没有哪个词起决定作用</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>The text word by word</source>
        <translation>文本逐词分析</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>逐词</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>关系弧</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Save image…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>No verb was found.</source>
        <translation>未找到动词。</translation>
    </message>
    <message>
        <source>glosses</source>
        <translation>逐词标注</translation>
    </message>
    <message>
        <source>arcs</source>
        <translation>关系弧</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>See how Chinese events relate in time, and find the tenses that a translation gets wrong.</source>
        <translation>看清汉语事件之间的时间关系，找出译文中用错的时态。</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Three short texts with slips</source>
        <translation>三篇带有时态错误的短文</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Or drop files or a folder here</source>
        <translation>或将文件、文件夹拖到这里</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>粘贴文本</translation>
    </message>
    <message>
        <source>Chinese, with or without English</source>
        <translation>中文，有无译文均可</translation>
    </message>
    <message>
        <source>Opens {0}.</source>
        <translation>可打开 {0}。</translation>
    </message>
    <message>
        <source>Nothing leaves this computer.</source>
        <translation>所有内容都只留在本机。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>校订</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>Sentence &amp;Lab</source>
        <translation>句子实验室(&amp;L)</translation>
    </message>
    <message>
        <source>Le&amp;xicon and User Dictionary…</source>
        <translation>词表与用户词典(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Correct the Analysis…</source>
        <translation>校订分析结果(&amp;C)…</translation>
    </message>
    <message>
        <source>Least Certain Cases</source>
        <translation>最没有把握的项目</translation>
    </message>
    <message>
        <source>This Segment’s Arcs as an Image…</source>
        <translation>本句段的关系弧存为图片…</translation>
    </message>
    <message>
        <source>arcs</source>
        <translation>关系弧</translation>
    </message>
    <message>
        <source>Translates</source>
        <translation>对应的原文</translation>
    </message>
    <message>
        <source>Correct {0}</source>
        <translation>校订“{0}”</translation>
    </message>
    <message>
        <source>Look Up {0} in the Lexicon</source>
        <translation>在词表中查找“{0}”</translation>
    </message>
    <message>
        <source>Open in the Sentence Lab</source>
        <translation>在句子实验室中打开</translation>
    </message>
    <message>
        <source>Save the Arcs as an Image…</source>
        <translation>将关系弧存为图片…</translation>
    </message>
</context>
<context>
    <name>_Filter</name>
    <message>
        <source>Show</source>
        <translation>显示范围</translation>
    </message>
    <message>
        <source>All segments</source>
        <translation>全部句段</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>有疑点</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>With comments</source>
        <translation>有批注</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Status: {0}</source>
        <translation>状态：{0}</translation>
    </message>
    <message>
        <source>Origin: {0}</source>
        <translation>来源：{0}</translation>
    </message>
</context>
<context>
    <name>_Header</name>
    <message>
        <source>Risk is the chance that a segment holds a tense error. Click it to sort.</source>
        <translation>风险是句段含有时态错误的概率。单击可排序。</translation>
    </message>
</context>
</TS>
